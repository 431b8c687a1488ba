#!/bin/sh
# Renders the training data and trains the five models, into the places they are embedded from.
# It uses $PYTHON if that has PyTorch and ONNX, or else installs them with micromamba.
# SHARE=5 runs a twentieth of it, to try a change. STEPS=comparer runs only the steps named.
set -eu
cd "$(dirname "$0")/../../.."
work=build/train
share=${SHARE:-100}
python=${PYTHON:-python3}
mkdir -p "$work"

if ! "$python" -c 'import onnx, torch' 2>/dev/null; then
	python=$work/python/bin/python
	[ -x "$python" ] || micromamba create --yes --prefix "$PWD/$work/python" --override-channels --channel conda-forge \
		python=3.12 pytorch-cpu=2.10 onnx numpy
fi
# Otherwise glibc hands every batch's memory back to the system, and faults it in again.
export MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=4000000000

# cut MODEL FIRST_SEED SCENES: one scene more for every 25 is held out.
cut() {
	scenes=$(($3 * share / 100))
	go build -tags nodynamic -o "$work/cut" ./internal/dev/train
	GOGC=400 "$work/cut" -model "$1" -first "$2" -scenes "$scenes" -o "$work/train.crops"
	GOGC=400 "$work/cut" -model "$1" -first $(($2 + scenes)) -scenes $((scenes / 25 + 1)) -o "$work/held-out.crops"
}

# train MODEL FIRST_SEED SCENES CROPS OUT
train() {
	cut "$1" "$2" "$3"
	"$python" internal/dev/train/train.py "$1" $(($4 * share / 100)) "$5" "$work/train.crops" "$work/held-out.crops"
}

locator=internal/read/locate/locator.onnx
classifier=classify/classifier.onnx
inspector=internal/read/inspect/inspector.onnx
# The locator frames the crops of the others, and the comparer and the placer start from what those three say.
for step in ${STEPS:-locator classifier inspector compact comparer placer}; do
	case $step in
	locator) train locator 0 6000 1200000 $locator ;;
	classifier) train classifier 100000 16000 1400000 $classifier ;;
	inspector) train inspector 200000 6500 700000 $inspector ;;
	compact) "$python" internal/dev/train/compact.py $locator $classifier $inspector ;;
	comparer)
		cut comparer 300000 10000
		"$python" internal/dev/train/compare.py 30 internal/read/compare/comparer.onnx "$work/train.crops" "$work/held-out.crops"
		;;
	placer)
		cut placer 1000000 6884
		"$python" internal/dev/train/place.py 3000 internal/read/layout/placer.onnx "$work/train.crops" "$work/held-out.crops"
		;;
	*) echo "STEPS: there is no $step" >&2 && exit 1 ;;
	esac
	rm -f "$work/train.crops" "$work/held-out.crops"
done

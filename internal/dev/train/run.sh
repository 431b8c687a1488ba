#!/bin/sh
# Renders the training data and trains the five models, into the places they are embedded from.
# It uses $PYTHON if that has PyTorch and ONNX, or else installs them with micromamba.
# SHARE=5 runs a twentieth of it, to try a change. ROUNDS=tables runs only the rounds named.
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

# cut ROUND FIRST_SEED SCENES: one scene more for every 25 is held out.
cut() {
	scenes=$(($3 * share / 100))
	rm -f "$work"/train.* "$work"/held-out.*
	go build -tags nodynamic -o "$work/cut" ./internal/dev/train
	GOGC=400 "$work/cut" -round "$1" -first "$2" -scenes "$scenes" -o "$work/train."
	GOGC=400 "$work/cut" -round "$1" -first $(($2 + scenes)) -scenes $((scenes / 25 + 1)) -o "$work/held-out."
}

# train MODEL CROPS OUT
train() {
	"$python" internal/dev/train/train.py "$1" $(($2 * share / 100)) "$3" "$work/train.$1" "$work/held-out.$1"
	"$python" internal/dev/train/compact.py "$3"
}

# Each round's samples are cut with the models of the rounds before it.
for round in ${ROUNDS:-corners crops tables}; do
	case $round in
	corners)
		cut corners 0 7000
		train locator 1600000 internal/read/locate/locator.onnx
		;;
	crops)
		cut crops 100000 22000
		train classifier 2400000 classify/classifier.onnx &
		train inspector 3600000 internal/read/inspect/inspector.onnx
		wait $!
		;;
	tables)
		cut tables 1000000 12000
		"$python" internal/dev/train/compare.py 30 internal/read/compare/comparer.onnx "$work/train.comparer" "$work/held-out.comparer" &
		"$python" internal/dev/train/place.py 3000 internal/read/layout/placer.onnx "$work/train.placer" "$work/held-out.placer"
		wait $!
		;;
	*) echo "ROUNDS: there is no $round" >&2 && exit 1 ;;
	esac
done

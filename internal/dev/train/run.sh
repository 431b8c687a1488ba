#!/bin/sh
# Renders the training data and trains the three models, into the places they are embedded from.
# It uses $PYTHON if that has PyTorch and ONNX, or else installs them with micromamba.
# SHARE=5 runs a twentieth of it, to try a change.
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

# train MODEL FIRST_SEED SCENES CROPS OUT: one scene more for every 25 is held out, to calibrate on.
train() {
	scenes=$(($3 * share / 100))
	go build -o "$work/cut" ./internal/dev/train
	GOGC=400 "$work/cut" -model "$1" -first "$2" -scenes "$scenes" -o "$work/train.crops"
	GOGC=400 "$work/cut" -model "$1" -first $(($2 + scenes)) -scenes $((scenes / 25 + 1)) -o "$work/held-out.crops"
	"$python" internal/dev/train/train.py "$1" $(($4 * share / 100)) "$5" "$work/train.crops" "$work/held-out.crops"
	rm "$work/train.crops" "$work/held-out.crops"
}

locator=internal/read/locate/locator.onnx
classifier=classify/classifier.onnx
inspector=internal/read/inspect/inspector.onnx
# The locator comes first, since it frames the other crops.
train locator 0 6000 1200000 $locator
train classifier 100000 16000 1400000 $classifier
train inspector 200000 6500 700000 $inspector
"$python" internal/dev/train/compact.py $locator $classifier $inspector

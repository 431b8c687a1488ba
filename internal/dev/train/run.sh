#!/bin/sh
# Renders the training data and trains both models, into the places they are embedded from.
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

# train MODEL FIRST_SEED SCENES CROPS OUT
train() {
	half=$(($3 * share / 200))
	go build -o "$work/cut" ./internal/dev/train
	"$work/cut" -model "$1" -first "$2" -scenes "$half" -o "$work/a.crops" &
	"$work/cut" -model "$1" -first $(($2 + half)) -scenes "$half" -o "$work/b.crops"
	wait $!
	"$python" internal/dev/train/train.py "$1" $(($4 * share / 100)) "$5" "$work/a.crops" "$work/b.crops"
	rm "$work/a.crops" "$work/b.crops"
}

# The locator comes first, since it frames the classifier's crops.
train locator 0 7000 1400000 internal/read/locate/locator.onnx
train classifier 100000 17000 1500000 classify/classifier.onnx

"""Round the weights of ONNX models to the eight significant bits of bfloat16, in place.

They stay 32-bit floats, which every runner reads, but the files then compress to about two fifths. See run.sh.
"""

import sys

import numpy as np
import onnx
from onnx import numpy_helper


def compact(path: str) -> None:
    model = onnx.load(path)
    for tensor in model.graph.initializer:
        weights = numpy_helper.to_array(tensor)
        if weights.ndim > 1:  # biases and variances are few, and some need their precision
            rounded = ((weights.view(np.uint32) + 0x8000) & 0xFFFF0000).view(np.float32)
            tensor.CopyFrom(numpy_helper.from_array(rounded, tensor.name))
    onnx.save(model, path)


if __name__ == "__main__":
    for file in sys.argv[1:]:
        compact(file)

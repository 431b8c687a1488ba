"""Round the weights of ONNX models to half precision, in place.

They stay 32-bit floats, which every runner reads, but the files then compress to about half. See run.sh.
"""

import sys

import numpy as np
import onnx
from onnx import numpy_helper


def compact(path: str) -> None:
    model = onnx.load(path)
    for tensor in model.graph.initializer:
        weights = numpy_helper.to_array(tensor)
        if weights.ndim > 1:  # biases and variances are few, and some need their range
            tensor.CopyFrom(numpy_helper.from_array(weights.astype(np.float16).astype(np.float32), tensor.name))
    onnx.save(model, path)


if __name__ == "__main__":
    for file in sys.argv[1:]:
        compact(file)

"""Train one of the two models on crops that the Go program beside this file wrote. See run.sh."""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

BATCH = 128
LABELS = 9
PAPER_LEVEL, LEVELS_PER_LOG = 180, 80  # as in package straighten
# BGR to brightness and two color differences. Those are small in a photo, so they are raised.
OPPONENT = torch.tensor([[0.8, 0.8, 0.8], [0.0, -4.0, 4.0], [4.0, -2.0, -2.0]])


def locator_loss(out: Tensor, labels: Tensor) -> list[Tensor]:
    card = labels[:, 0] > 0
    moves = labels[card, 1:]
    # An error counts for more when the move is small, since the last look sets the corners.
    error = (out[card, 1:] - moves).abs().mean(1) / (0.12 + 0.5 * moves.abs().mean(1))
    return [functional.binary_cross_entropy_with_logits(out[:, 0], labels[:, 0]), error.mean()]


def classifier_loss(out: Tensor, labels: Tensor) -> list[Tensor]:
    losses = []
    for i, weight in enumerate((1.5, 1.5, 0.15, 0.15)):
        known = ~labels[:, i].isnan()
        losses.append(weight * functional.binary_cross_entropy_with_logits(out[known, i], labels[known, i]))
    known = ~labels[:, 4].isnan()
    for f in range(4):
        logits = out[known, 4 + 3 * f : 7 + 3 * f]
        losses.append(functional.cross_entropy(logits, labels[known, 4 + f].long(), label_smoothing=0.002))
    return losses


@dataclass
class Model:
    width: int
    height: int
    layers: list[tuple[int, int]]  # channels and stride of each convolution
    outputs: int
    loss: Callable[[Tensor, Tensor], list[Tensor]]
    has_corners: bool


MODELS = {
    "locator": Model(64, 40, [(16, 2), (32, 2), (48, 2), (48, 1), (64, 2)], 9, locator_loss, True),
    "classifier": Model(128, 80, [(16, 2), (24, 2), (48, 2), (48, 1), (64, 2), (64, 1)], 16, classifier_loss, False),
}


def build(model: Model) -> nn.Sequential:
    net, channels = nn.Sequential(), 3
    for width, stride in model.layers:
        net.append(nn.Conv2d(channels, width, 4 if channels == 3 else 3, stride, 1, bias=False))
        net.append(nn.BatchNorm2d(width)).append(nn.ReLU(inplace=True))
        channels = width
    features = net.append(nn.Flatten())(torch.zeros(2, 3, model.height, model.width)).shape[1]
    for inputs in (features, 128):
        net.append(nn.Linear(inputs, 128)).append(nn.BatchNorm1d(128)).append(nn.ReLU(inplace=True))
    return net.append(nn.Linear(128, model.outputs)).to(memory_format=torch.channels_last)


def batches(model: Model, files: list[Path], samples: int) -> Iterator[tuple[Tensor, Tensor]]:
    """Yield shuffled crops, mirrored and with their colors varied a little."""
    record = np.dtype([("crop", np.uint8, (model.height, model.width, 3)), ("labels", "<f4", LABELS)])
    shards = [np.memmap(file, record, "r") for file in files]
    index = [(shard, i) for shard in shards for i in range(len(shard))]
    order = torch.cat([torch.randperm(len(index)) for _ in range(samples // len(index) + 1)])
    for batch in order[: samples // BATCH * BATCH].view(-1, BATCH).tolist():
        records = [index[k][0][index[k][1]] for k in batch]
        crops = torch.from_numpy(np.stack([r["crop"] for r in records]))
        labels = torch.from_numpy(np.stack([r["labels"] for r in records]))
        for axis, dimension, swapped in ((0, 2, [1, 0, 3, 2]), (1, 1, [3, 2, 1, 0])):
            chosen = torch.rand(BATCH) < 0.5
            crops[chosen] = crops[chosen].flip(dimension)
            if model.has_corners:
                corners = labels[chosen, 1:].view(-1, 4, 2)[:, swapped]
                corners[..., axis] *= -1
                labels[chosen, 1:] = corners.flatten(1)
        mix = torch.eye(3) * (0.1 * torch.randn(BATCH, 1, 1)).exp() + 0.025 * torch.randn(BATCH, 3, 3)
        pixels = crops.view(BATCH, -1, 3).float().sub_(PAPER_LEVEL) @ (mix @ OPPONENT / LEVELS_PER_LOG).mT
        yield pixels.view(crops.shape).permute(0, 3, 1, 2), labels


@torch.no_grad()
def muon_step(weight: Tensor, momentum: Tensor, rate: float) -> None:
    """Step along the momentum with all its singular values near 1. PyTorch's own Muon takes no convolutions."""
    momentum.lerp_(weight.grad, 0.07)
    step = weight.grad.lerp(momentum, 0.93).flatten(1)
    step /= step.norm() + 1e-9
    for _ in range(5):  # Newton-Schulz iterations
        gram = step @ step.T
        step = 3.4445 * step + (2.0315 * gram @ gram - 4.775 * gram) @ step
    weight.mul_(1 - 0.03 * rate).sub_(step.view(weight.shape), alpha=rate)


def train(model: Model, files: list[Path], samples: int) -> nn.Sequential:
    net = build(model)
    hidden = {weight: torch.zeros_like(weight) for weight in net[1:-1].parameters() if weight.ndim > 1}
    adam = torch.optim.AdamW([p for p in net.parameters() if p not in hidden], weight_decay=0.01, fused=True)
    steps, start, recent = samples // BATCH, time.monotonic(), []
    for step, (crops, labels) in enumerate(batches(model, files, samples), 1):
        pace = min(step / 60, 1, 1.4 * (1 - step / steps) + 0.005)
        losses = torch.stack(model.loss(net(crops), labels))
        net.zero_grad()
        losses.sum().backward()
        adam.param_groups[0]["lr"] = 0.004 * pace
        adam.step()
        for weight, momentum in hidden.items():
            muon_step(weight, momentum, 0.015 * pace)
        recent.append(losses.detach().numpy())
        if step % 250 == 0:
            print(f"{step}/{steps} {time.monotonic() - start:.0f} s", np.mean(recent, 0).round(3), flush=True)
            recent.clear()
    return net


@torch.no_grad()
def export(model: Model, net: nn.Sequential, path: Path) -> None:
    net[0].weight.copy_(torch.einsum("ochw,cb->obhw", net[0].weight, OPPONENT))  # so that it takes BGR
    net = net.eval().to(memory_format=torch.contiguous_format)
    crop = torch.zeros(1, 3, model.height, model.width)
    # OpenCV 4.6 reads opset 11 as the older exporter writes it.
    torch.onnx.export(net, (crop,), path, opset_version=11, input_names=["crop"], dynamo=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=MODELS)
    parser.add_argument("samples", type=int, help="how many crops to train on, repeats included")
    parser.add_argument("out", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # tiny gradients are slow on a CPU
    model = MODELS[args.model]
    export(model, train(model, args.files, args.samples), args.out)


if __name__ == "__main__":
    main()

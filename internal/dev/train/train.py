"""Train one of the three convolutional models on crops that the Go program beside this file wrote. See run.sh."""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

BATCH = 128
LABELS = 9
SMOOTHING = 0.0003  # of the labels, which keeps a model from being surer than its data can show
LEAST_CHANCE = 0.3  # that a crop which the model has mastered is shown again in an epoch
PAPER_LEVEL, LEVELS_PER_LOG = 180, 80  # as in package straighten
# BGR to brightness and two color differences. Those are small in a photo, so they are raised.
OPPONENT = torch.tensor([[0.8, 0.8, 0.8], [0.0, -4.0, 4.0], [4.0, -2.0, -2.0]])


def yes_or_no(out: Tensor, labels: Tensor) -> Tensor:
    """Return each crop's cross-entropy, or 0 where its label is unknown."""
    return functional.binary_cross_entropy_with_logits(out, labels.nan_to_num(), reduction="none") * ~labels.isnan()


def one_of(out: Tensor, labels: Tensor) -> Tensor:
    """Return each crop's cross-entropy over some classes, or 0 where its label is unknown."""
    classes = labels.nan_to_num(-1).long()
    return functional.cross_entropy(out, classes, ignore_index=-1, reduction="none", label_smoothing=SMOOTHING)


def locator_loss(out: Tensor, labels: Tensor) -> list[Tensor]:
    moves = labels[:, 1:].nan_to_num()
    # An error counts for more when the move is small, since the last look sets the corners.
    error = (out[:, 1:] - moves).abs().mean(1) / (0.12 + 0.5 * moves.abs().mean(1))
    return [yes_or_no(out[:, 0], labels[:, 0]), 1.5 * error * labels[:, 0]]


def classifier_loss(out: Tensor, labels: Tensor) -> list[Tensor]:
    losses = [weight * yes_or_no(out[:, i], labels[:, i]) for i, weight in enumerate((1.5, 1.8, 0.2, 0.2))]
    return losses + [1.3 * one_of(out[:, 4 + 3 * f : 7 + 3 * f], labels[:, 4 + f]) for f in range(4)]


def inspector_loss(out: Tensor, labels: Tensor) -> list[Tensor]:
    error = (out[:, 9:] - labels[:, 2:4].nan_to_num()).abs().mean(1) * ~labels[:, 2].isnan()
    return [one_of(out[:, :6], labels[:, 0]), 2 * one_of(out[:, 6:9], labels[:, 1]), 2 * error]


@dataclass
class Model:
    width: int
    height: int
    layers: list[tuple[int, int]]  # channels and stride of each convolution
    heads: list[int]  # how many outputs each question has
    loss: Callable[[Tensor, Tensor], list[Tensor]]  # of each crop, for each question
    points: int = 0  # how many pairs of x and y end its labels, and make its last head
    hidden: int = 128  # the width of its dense layers


# Widths are multiples of 16, which is how many filters the AVX2 kernel works on at once.
MODELS = {
    "locator": Model(64, 40, [(16, 2), (32, 2), (48, 2), (48, 1), (64, 2)], [1, 8], locator_loss, points=4),
    "classifier": Model(128, 80, [(32, 4), (48, 2), (64, 2), (64, 1), (32, 1)], [1] * 4 + [3] * 4, classifier_loss),
    "inspector": Model(96, 64, [(32, 4), (48, 2), (48, 2), (64, 1), (64, 2)], [6, 3, 2], inspector_loss, 1, 96),
}


def build(model: Model) -> nn.Sequential:
    net, channels = nn.Sequential(), 3
    for width, stride in model.layers:
        net.append(nn.Conv2d(channels, width, stride + 2 if channels == 3 else 3, stride, 1, bias=False))
        net.append(nn.BatchNorm2d(width)).append(nn.ReLU(inplace=True))
        channels = width
    features = net.append(nn.Flatten())(torch.zeros(2, 3, model.height, model.width)).shape[1]
    for inputs in (features, model.hidden):
        net.append(nn.Linear(inputs, model.hidden)).append(nn.BatchNorm1d(model.hidden)).append(nn.ReLU(inplace=True))
    return net.append(nn.Linear(model.hidden, sum(model.heads))).to(memory_format=torch.channels_last)


def load(model: Model, file: Path) -> np.ndarray:
    record = np.dtype([("crop", np.uint8, (model.height, model.width, 3)), ("labels", "<f4", LABELS)])
    return np.memmap(file, record, "r")


def batch(model: Model, records: np.ndarray, vary: float = 1) -> tuple[Tensor, Tensor]:
    """Return crops and labels, some mirrored, and with their colors varied a little."""
    crops, labels = torch.from_numpy(records["crop"].copy()), torch.from_numpy(records["labels"].copy())
    n = len(records)
    for axis, chosen, swapped in ((0, slice(n // 2), [1, 0, 3, 2]), (1, slice(0, n, 2), [3, 2, 1, 0])):
        crops[chosen] = crops[chosen].flip(2 - axis)
        if model.points:
            columns = slice(len(model.heads) - 1, len(model.heads) - 1 + 2 * model.points)
            points = labels[chosen, columns].view(-1, model.points, 2)[:, swapped if model.points == 4 else [0]]
            points[..., axis] *= -1
            labels[chosen, columns] = points.flatten(1)
    mix = torch.eye(3) * (0.08 * vary * torch.randn(n, 1, 1)).exp() + 0.025 * vary * torch.randn(n, 3, 3)
    # Eight pixels at a time, since a product with only three columns is several times slower.
    mix = torch.kron(torch.eye(8)[None], (mix @ OPPONENT / LEVELS_PER_LOG).mT.contiguous())
    pixels = crops.view(n, -1, 24).float().sub_(PAPER_LEVEL) @ mix
    return pixels.view(crops.shape).permute(0, 3, 1, 2), labels


def epoch(last_loss: Tensor, prune: bool) -> list[tuple[Tensor, Tensor]]:
    """Return batches of shuffled indices with their weights.

    Pruning is importance sampling: an easy crop is shown less often, and then counts for more.
    """
    chance = (last_loss / last_loss.mean()).clamp(LEAST_CHANCE if prune else 1, 1)
    order = torch.randperm(len(chance))
    order = order[torch.rand(len(order)) < chance[order]]
    return [(rows, chance.mean() / chance[rows]) for rows in order[: len(order) // BATCH * BATCH].view(-1, BATCH)]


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


def train(name: str, records: np.ndarray, samples: int) -> nn.Sequential:
    model = MODELS[name]
    net = build(model)
    hidden = {weight: torch.zeros_like(weight) for weight in net[1:-1].parameters() if weight.ndim > 1}
    adam = torch.optim.AdamW([p for p in net.parameters() if p not in hidden], weight_decay=0.01, fused=True)
    steps, start, recent = samples // BATCH, time.monotonic(), []
    last_loss = torch.ones(len(records))
    batches: list[tuple[Tensor, Tensor]] = []
    for step in range(1, steps + 1):
        if not batches or step == steps * 19 // 20:  # the end sees all crops alike, for the sake of batch statistics
            batches = epoch(last_loss, prune=step < steps * 19 // 20)
        rows, weights = batches.pop()
        crops, labels = batch(model, records[rows.numpy()])
        losses = torch.stack(model.loss(net(crops), labels))
        last_loss[rows] = losses.detach().sum(0)
        losses = (losses * weights).mean(1)
        net.zero_grad()
        losses.sum().backward()
        pace = min(step / 60, 1, 1.4 * (1 - step / steps) + 0.005)
        adam.param_groups[0]["lr"] = 0.004 * pace
        adam.step()
        for weight, momentum in hidden.items():
            muon_step(weight, momentum, 0.015 * pace)
        recent.append(losses.detach().numpy())
        if step % 500 == 0:
            print(f"{name} {step}/{steps} {time.monotonic() - start:.0f} s", np.mean(recent, 0).round(3), flush=True)
            recent.clear()
    return net.eval()


@torch.no_grad()
def calibrate(model: Model, net: nn.Sequential, records: np.ndarray) -> None:
    """Temperature scaling: give each head the factor that suits held-out crops best, and put it into the last layer."""
    batches = (batch(model, records[i : i + BATCH], vary=0) for i in range(0, len(records), BATCH))
    out, labels = (torch.cat(part) for part in zip(*((net(crops), labels) for crops, labels in batches), strict=True))
    factors = torch.linspace(0.5, 1.3, 41)
    losses = torch.stack([torch.stack(model.loss(out * factor, labels)).mean(1) for factor in factors])
    best = factors[losses.argmin(0)]
    if model.points:
        best[-1] = 1  # that head holds no probabilities
    print("held-out loss", losses.amin(0).numpy().round(3), "at the factors", best.numpy().round(2), flush=True)
    scale = best.repeat_interleave(torch.tensor(model.heads))
    net[-1].weight.mul_(scale[:, None])
    net[-1].bias.mul_(scale)


@torch.no_grad()
def export(model: Model, net: nn.Sequential, path: Path) -> None:
    net[0].weight.copy_(torch.einsum("ochw,cb->obhw", net[0].weight, OPPONENT))  # so that it takes BGR
    net = net.to(memory_format=torch.contiguous_format)
    crop = torch.zeros(1, 3, model.height, model.width)
    # OpenCV 4.6 reads opset 11 as the older exporter writes it.
    torch.onnx.export(net, (crop,), path, opset_version=11, input_names=["crop"], dynamo=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=MODELS)
    parser.add_argument("samples", type=int, help="how many crops to train on, repeats included")
    parser.add_argument("out", type=Path)
    parser.add_argument("crops", type=Path, help="to train on")
    parser.add_argument("held_out", type=Path, help="crops of other scenes, to calibrate on")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)  # a second gains little; run.sh trains two models at once instead
    torch.set_flush_denormal(True)  # tiny gradients are slow on a CPU
    model = MODELS[args.model]
    net = train(args.model, load(model, args.crops), args.samples)
    calibrate(model, net, load(model, args.held_out))
    export(model, net, args.out)


if __name__ == "__main__":
    main()

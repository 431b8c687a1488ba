"""Train the comparer on swatches that the Go program beside this file wrote. See run.sh, and package compare."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

# These are as in package compare.
SWATCH, BELIEFS, HEADS, ROUNDS = 26, 6, 4, 2
LOG_FLOOR, LOG_SCALE = -7, 3.5

BATCH = 32  # tables
HIDDEN = 64
WEAKENED, NAMED = 0.2, 0.1  # shares of the cards; see varied
NOISE = 0.05  # on all that a swatch measures, since real inks and cameras are never quite those rendered


def load(file: Path) -> list[list[Tensor]]:
    """Return swatches and labels by table, in groups of tables that have as many cards."""
    records = np.fromfile(file, np.dtype([("swatch", "<f4", SWATCH), ("labels", "<f4", 9)]))
    _, starts, sizes = np.unique(records["labels"][:, 2], return_index=True, return_counts=True)
    groups = [records[starts[sizes == size, None] + np.arange(size)] for size in np.unique(sizes)]
    return [[torch.tensor(group["swatch"]), torch.tensor(group["labels"][..., :2]).long()] for group in groups]


def believing(logs: Tensor, measures: Tensor) -> Tensor:
    return torch.cat([1 + logs.flatten(2).clamp(LOG_FLOOR) / LOG_SCALE, measures], 2)


def compare(net: nn.Sequential, tables: Tensor) -> list[Tensor]:
    """Return, for each round, the log probabilities of every card's color and shading."""
    count, cards = tables.shape[:2]
    rounds, itself = [], torch.eye(cards)[None, ..., None].expand(count, -1, -1, -1)
    for _ in range(ROUNDS):
        own = tables[:, :, None].expand(-1, -1, cards, -1)
        votes = net(torch.cat([own, tables[:, None] - own, itself], 3)).unflatten(3, (HEADS, 1 + BELIEFS))
        change = (votes[..., :1].softmax(2) * votes[..., 1:]).sum((2, 3))
        logs = (LOG_SCALE * (tables[..., :BELIEFS] - 1) + change).unflatten(2, (2, 3)).log_softmax(3)
        tables = believing(logs, tables[..., BELIEFS:])
        rounds.append(logs)
    return rounds


def losses(logs: Tensor, labels: Tensor) -> Tensor:
    """Return the cross-entropy of color and of shading, summed over all cards."""
    return functional.cross_entropy(logs.movedim(3, 1), labels, reduction="none", label_smoothing=0.001).sum((0, 1))


def varied(tables: Tensor, labels: Tensor) -> Tensor:
    """Return swatches with noise. Some cards' beliefs are weakened and some made right, so that it pays to compare."""
    kind = torch.rand(*labels.shape[:2], 1, 1)
    logs = LOG_SCALE * (tables[..., :BELIEFS] - 1).unflatten(2, (2, 3))
    logs = torch.where(kind < WEAKENED, logs * torch.rand_like(kind) / 2, logs)
    logs = torch.where(kind > 1 - NAMED, -LOG_FLOOR * functional.one_hot(labels, 3), logs)
    measures = tables[..., BELIEFS:]
    return believing(logs.log_softmax(3), measures + NOISE * torch.randn_like(measures))


def train(groups: list[list[Tensor]], epochs: int) -> nn.Sequential:
    net = nn.Sequential(nn.Linear(2 * SWATCH + 1, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HIDDEN), nn.ReLU())
    net.append(nn.Linear(HIDDEN, HEADS * (1 + BELIEFS)))
    steps = epochs * sum(len(tables.split(BATCH)) for tables, _ in groups)
    adam = torch.optim.AdamW(net.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(adam, 0.006, steps, pct_start=0.1)
    for _ in range(epochs):
        batches = [(group, rows) for group in groups for rows in torch.randperm(len(group[0])).split(BATCH)]
        for i in torch.randperm(len(batches)):
            (tables, labels), rows = batches[i]
            rounds = [losses(logs, labels[rows]).sum() for logs in compare(net, varied(tables[rows], labels[rows]))]
            adam.zero_grad()
            (0.3 * sum(rounds[:-1]) + rounds[-1]).backward()
            nn.utils.clip_grad_norm_(net.parameters(), 100)
            adam.step()
            schedule.step()
    return net


@torch.no_grad()
def report(net: nn.Sequential, groups: list[list[Tensor]]) -> None:
    """Print the losses with and without the comparer, and how often a card that it is sure of is wrong."""
    labels = torch.cat([labels.flatten(0, 1) for _, labels in groups])[None]
    alone = torch.cat([LOG_SCALE * (tables[..., :BELIEFS] - 1).flatten(0, 1) for tables, _ in groups])
    together = torch.cat([compare(net, tables)[-1].flatten(0, 1) for tables, _ in groups])
    for name, logs in (("alone", alone.view(1, -1, 2, 3)), ("together", together[None])):
        best, said = logs.max(3)
        sure, wrong = best.sum(2).exp() >= 0.9, (said != labels).any(2)
        loss = (losses(logs, labels) / labels.shape[1]).numpy().round(4)
        print(
            f"{name}: held-out loss {loss}, sure of {sure.float().mean():.1%}, wrongly {wrong[sure].float().mean():.2%}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("epochs", type=int)
    parser.add_argument("out", type=Path)
    parser.add_argument("swatches", type=Path, help="to train on")
    parser.add_argument("held_out", type=Path, help="swatches of other scenes")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    net = train(load(args.swatches), args.epochs)
    report(net, load(args.held_out))
    torch.onnx.export(net, (torch.zeros(1, 2 * SWATCH + 1),), args.out, opset_version=11, dynamo=False)


if __name__ == "__main__":
    main()

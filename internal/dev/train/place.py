"""Fit the placer to tables that the Go program beside this file read. See run.sh, and package layout.

The loss is the negative log probability of a whole table's states, under the renderer's prior on the number of cards.
So the placer learns what each place's own evidence is worth, and leaves the number of cards to the reader's prior.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

# These are as in package layout.
FEATURES, OPINIONS = 30, 15  # the first so many features are other models' logits
SEEN, HAND, OBJECT, GLARE, TOP_RAISED, USUAL = 2, 5, 6, 7, 11, 14  # some of the opinions
APART, SIZE, SLIVER = 15, 20, 23  # some of the other features
STATES, IN_PLAY, UNFRAMED, ON_PILE, FACE_DOWN = 8, 1, 2, 3, 7

BATCH = 64  # tables
HIDDEN = 32
# The other models err more on real photos, and real lenses and tables vary more, so the placer learns from noisy features.
NOISE = torch.full((FEATURES,), 0.07)
NOISE[:OPINIONS], NOISE[SIZE : SIZE + 2], NOISE[SLIVER + 1 :] = 0.2, 0.4, 0.2  # the last are the colors
SIGN = -0.6  # an opinion of 14%
COUNTS = torch.arange(27)  # of the cards in play; no scene has more
HALF = len(COUNTS) // 2 + 1  # of a spectrum, whose other half mirrors it


def load(file: Path) -> list[Tensor]:
    """Return the tables. Each has a row for each place: its features, and then its state."""
    records = np.fromfile(file, "<f4").reshape(-1, FEATURES + 9)
    starts = np.flatnonzero(np.diff(records[:, FEATURES + 1])) + 1  # that label is the scene
    return [torch.tensor(table) for table in np.split(records[:, : FEATURES + 1], starts)]


def weight(table: Tensor) -> float:
    """Return how often a table is drawn for fitting, so that its kind is about as common as in play."""
    apart, states = table[:, APART], table[:, FEATURES]
    if not (states == IN_PLAY).any():  # people seldom show the reader a table without cards
        return 0.2
    if table[0, USUAL] < 0.6:  # one in seven of its cards is unclear, so it is seldom certain
        return 0.1
    if ((states >= ON_PILE) & (states < FACE_DOWN) & (apart < 0.5)).any():  # players keep piles clear of the layout
        return 0
    rate = 0.25 if ((states == IN_PLAY) & (apart > 1)).any() else 1  # and they seldom push a card away
    hidden = table[states == UNFRAMED]
    signs = hidden[:, [SEEN, HAND, OBJECT, GLARE, TOP_RAISED, SLIVER]] - torch.tensor([0, 0, 0, 0, 0.3, 1])
    if (signs.amax(1) < SIGN).any():  # a real card seldom vanishes without a sign
        return 0.15 * rate
    return rate


def log_prior(cards: Tensor) -> Tensor:
    """Return about how often the renderer deals so many cards, against a number that is no multiple of three."""
    multiple = torch.where((cards == 9) | (cards == 15), 8.0, 3.0)
    return torch.where(cards == 12, 30.0, torch.where((cards > 0) & (cards % 3 == 0), multiple, 1.0)).log()


def mean_loss(net: nn.Sequential, tables: list[Tensor], noise: Tensor) -> Tensor:
    """Return the mean negative log probability of the true states of some tables."""
    places = torch.cat(tables)
    owner = torch.repeat_interleave(torch.tensor([len(table) for table in tables]))
    features, states = places[:, :FEATURES], places[:, FEATURES].long()
    logits = net(features + noise * torch.randn_like(features))

    def by_table(values: Tensor) -> Tensor:
        return values.new_zeros(len(tables), *values.shape[1:]).index_add(0, owner, values)

    # The distribution of the number of cards in play is the inverse Fourier transform of its characteristic function.
    in_play = logits.softmax(1)[:, [IN_PLAY, UNFRAMED]].sum(1, keepdim=True)
    roots = torch.exp(-2j * torch.pi * COUNTS[:HALF] / len(COUNTS))
    factors = 1 + in_play * (roots - 1)
    spectrum = torch.polar(by_table(factors.abs().log()).exp(), by_table(factors.angle()))
    mean_prior = torch.fft.irfft(spectrum, len(COUNTS)) @ log_prior(COUNTS).exp()
    true_prior = log_prior(by_table(((states == IN_PLAY) | (states == UNFRAMED)).long()))
    return (by_table(functional.cross_entropy(logits, states, reduction="none")) + mean_prior.log() - true_prior).mean()


def train(tables: list[Tensor], steps: int) -> nn.Sequential:
    net = nn.Sequential(nn.Linear(FEATURES, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HIDDEN), nn.ReLU())
    net.append(nn.Linear(HIDDEN, STATES))
    adam = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(adam, 0.01, steps, pct_start=0.1)
    weights = torch.tensor([weight(table) for table in tables], dtype=torch.float32)
    for batch in torch.multinomial(weights, steps * BATCH, replacement=True).view(steps, BATCH).tolist():
        adam.zero_grad()
        mean_loss(net, [tables[i] for i in batch], NOISE).backward()
        nn.utils.clip_grad_norm_(net.parameters(), 3)
        adam.step()
        schedule.step()
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", type=int)
    for name in ("out", "train", "held_out"):
        parser.add_argument(name, type=Path)
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    net, held_out = train(load(args.train), args.steps), load(args.held_out)
    print(f"held-out loss {mean_loss(net, held_out, torch.zeros(1)).item():.3f} a table")
    torch.onnx.export(net, (torch.zeros(1, FEATURES),), args.out, opset_version=11, input_names=["input"], dynamo=False)


if __name__ == "__main__":
    main()

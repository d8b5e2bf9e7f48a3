"""Trains the network that reads digits, or the one that reads pencil marks. training/README.md says how to run it."""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, pad, softplus

from examples import Photos, digit_example, marks_example, read_photos
from glyphs import WRITTEN, Glyphs
from images import MARKS_SIZE, MARKS_SPAN, Image
from muon import Muon
from network import DIGIT_LAYERS, LABELS, MARK_LAYERS, TURNS, Layers, build, save
from paper import EITHER

BATCH = 128
# Cells are kept as bytes. This many steps are the strength of print, and values end at twice that.
STEPS = 63
# The last digits of MNIST are kept back, to see whether a network generalises.
MNIST_LEARNT = 9500

Examples = tuple[Tensor, Tensor]
# For each label of an example, which of the network's labels are right.
RIGHT = torch.cat([torch.eye(LABELS), torch.eye(LABELS)[1 : WRITTEN + 1] + torch.eye(LABELS)[WRITTEN + 1 :]]).bool()
assert len(RIGHT) == EITHER + 10


def run(network: nn.Module, views: Tensor) -> Tensor:
    if network.training:  # No cell is seen twice alike.
        side, (left, top) = views.shape[-1], torch.randint(3, (2,)).tolist()
        views = pad(views.float(), (1, 1, 1, 1), "replicate")[..., top : top + side, left : left + side]
        views = views * torch.empty(len(views), 1, 1, 1).uniform_(0.85, 1.15)
    return network((views / STEPS).contiguous(memory_format=torch.channels_last))


def digit_loss(network: nn.Module, views: Tensor, labels: Tensor) -> Tensor:
    """A few cells of each batch are turned. Of those only the turn is asked, and of cells without a digit no turn."""
    turns, share = torch.zeros_like(labels), BATCH // 25
    for turn in range(1, TURNS):
        part = slice(turn * share, (turn + 1) * share)
        views[part], turns[part] = views[part].rot90(-turn, (2, 3)), turn
    scores = run(network, views).flatten(1)
    upright, filled = turns == 0, labels > 0
    odds = scores[upright, :LABELS].log_softmax(1)
    reading = -odds.masked_fill(~RIGHT[labels[upright]], -1e4).logsumexp(1).mean() - 0.002 * odds.mean()
    return reading + 0.2 * cross_entropy(scores[filled, LABELS:], turns[filled])


def digits_right(scores: Tensor, labels: Tensor) -> Tensor:
    return RIGHT[labels, scores.flatten(1)[:, :LABELS].argmax(1)]


def marks_loss(network: nn.Module, views: Tensor, places: Tensor) -> Tensor:
    """The network gives a map for each digit. It must peak near that digit's mark, and nowhere else."""
    maps = run(network, views) - 4
    middles = ((torch.arange(maps.shape[-1]) + 0.5) / maps.shape[-1] - 0.5) * MARKS_SPAN
    across, down = (places[..., axis, None] - middles for axis in range(2))
    apart = torch.maximum(down.abs()[..., None], across.abs()[..., None, :]).nan_to_num(1) * MARKS_SIZE
    peak = maps.masked_fill(apart > 8, -1e4).flatten(2).amax(2)
    elsewhere = maps.masked_fill(apart <= 12, -1e4).flatten(2).logsumexp(2)
    return (softplus(-peak[peak > -1e4]).sum() + softplus(elsewhere).sum()) / len(views)


def marks_right(maps: Tensor, places: Tensor) -> Tensor:
    return ((maps.flatten(2).amax(2) > 4) != places[..., 0].isnan()).all(1)


@dataclass
class Task:
    layers: Layers
    scores: int
    example: Callable[[Random, Glyphs, Photos], tuple[Image, object]]
    loss: Callable[[nn.Module, Tensor, Tensor], Tensor]
    right: Callable[[Tensor, Tensor], Tensor]
    cells: int
    epochs: int


TASKS = {
    "digits": Task(DIGIT_LAYERS, LABELS + TURNS, digit_example, digit_loss, digits_right, 450_000, 5),
    "marks": Task(MARK_LAYERS, 9, marks_example, marks_loss, marks_right, 90_000, 3),
}


def make(task: Task, rng: Random, glyphs: Glyphs, photos: Photos, count: int) -> Examples:
    views, truths = [], []
    for _ in range(count):
        view, truth = task.example(rng, glyphs, photos)
        views.append(np.rint(np.clip(view, -2, 2) * STEPS).astype(np.int8))
        truths.append(truth)
    return torch.from_numpy(np.stack(views))[:, None], torch.tensor(truths)


def train(task: Task, examples: Examples, kept_back: Examples) -> nn.Sequential:
    network = build(task.layers, task.scores).to(memory_format=torch.channels_last)
    filters = [layer.weight for layer in network[1:-1] if isinstance(layer, nn.Conv2d)]
    others = [part for part in network.parameters() if part.requires_grad and all(part is not f for f in filters)]
    muon, adam = Muon(filters), torch.optim.AdamW(others, weight_decay=0.01, fused=True)
    (views, truths), batches = examples, len(examples[0]) // BATCH
    for epoch in range(task.epochs):
        network.train()
        for index, batch in enumerate(torch.randperm(len(views)).split(BATCH)[:batches]):
            step = epoch * batches + index
            rate = min((step + 1) / 50, 1 - step / (task.epochs * batches))
            adam.param_groups[0]["lr"] = 0.005 * rate
            network.zero_grad()
            torch.autograd.backward(task.loss(network, views[batch], truths[batch]))
            muon.step(0.025 * rate)
            adam.step()
        with torch.no_grad():
            scores = torch.cat([run(network.eval(), part) for part in kept_back[0].split(BATCH)])
        errors = 1 - task.right(scores, kept_back[1]).float().mean()
        print(f"Epoch {epoch + 1}: {errors:.2%} of kept-back cells misread, {time.process_time():.0f} s", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=TASKS)
    parser.add_argument("handwriting", type=Path, help="the folder with MNIST's two t10k files")
    parser.add_argument("photos", type=Path, help="the folder that cut-photos.ts wrote")
    parser.add_argument("--output", type=Path, default=Path(__file__).parent.parent / "src/scan/weights")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    cv2.setRNGSeed(options.seed)
    rng, task = Random(options.seed), TASKS[options.network]

    unseen = Glyphs(rng, options.handwriting, slice(MNIST_LEARNT, None), 200)
    kept_back = make(task, rng, unseen, read_photos(options.photos, True), 4000)
    glyphs = Glyphs(rng, options.handwriting, slice(MNIST_LEARNT), task.cells // 75)
    examples = make(task, rng, glyphs, read_photos(options.photos, False), task.cells)
    print(f"Made {task.cells} cells, {time.process_time():.0f} s", flush=True)
    save(train(task, examples, kept_back), options.output / f"{options.network}.bin")


if __name__ == "__main__":
    main()

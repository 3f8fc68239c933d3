"""What the two trainings share: layers, the optimiser's course, and writing ONNX."""

import argparse
import io
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from scripts.letters.models import Block, quickest_precision
from vision.networks import FOLDER, as_input, signature

Batch = Sequence[torch.Tensor]
_REPORTS = 40


def layer(inputs: int, outputs: int, stride: int = 1, size: int = 3, dilation: int = 1) -> Block:
    padding = dilation * ((size - 1) // 2)
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False)
    return Block(convolution, is_residual=inputs == outputs and stride == 1)


def doubled(values: torch.Tensor) -> torch.Tensor:
    return nn.functional.interpolate(values, scale_factor=2.0)


def tensor_of(images: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(as_input(images)).contiguous(memory_format=torch.channels_last)


def options(name: str, steps: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=f"Train {name}.")
    parser.add_argument("pages", type=Path, help="the folder that scripts.detector.render filled")
    parser.add_argument("--steps", type=int, default=steps)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--state", type=Path, help="a file that keeps the weights, to go on from them later")
    parser.add_argument("--out", type=Path, default=FOLDER / name)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(arguments.seed)
    return arguments


def train(
    model: nn.Module,
    batches: Iterator[Batch],
    losses_of: Callable[..., torch.Tensor],
    classes: Sequence[str],
    arguments: argparse.Namespace,
) -> None:
    """Each batch is the input and then what `losses_of` takes after the output."""
    model.to(memory_format=torch.channels_last)
    if arguments.state and arguments.state.exists():
        model.load_state_dict(torch.load(arguments.state))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.04, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=arguments.steps, pct_start=0.06, anneal_strategy="linear"
    )
    recent = []
    for step, (images, *targets) in zip(range(1, arguments.steps + 1), batches, strict=False):
        with quickest_precision():
            features = model.features(images)
        losses = losses_of(model.head(features), *targets)
        optimiser.zero_grad()
        losses.sum().backward()
        nn.utils.clip_grad_norm_(model.parameters(), 5)
        optimiser.step()
        schedule.step()
        recent.append(losses.detach())
        if step % max(arguments.steps // _REPORTS, 1) == 0 or step == arguments.steps:
            means = " ".join(f"{loss:.4f}" for loss in torch.stack(recent).mean(0))
            print(f"step {step}: losses {means}, {time.process_time():.0f} s", flush=True)
            recent.clear()
            export(model, images[:1], classes, arguments.out)
            if arguments.state:
                torch.save(model.state_dict(), arguments.state)


def export(model: nn.Module, sample: torch.Tensor, classes: Sequence[str], path: Path) -> None:
    """The kernels are stored at half precision, which halves the file."""
    stream, axes = io.BytesIO(), {"input": {0: "count", 2: "height", 3: "width"}}
    torch.onnx.export(
        model, (sample,), stream, input_names=["input"], dynamic_axes=axes, opset_version=13, dynamo=False
    )
    stored = onnx.load_from_string(stream.getvalue())
    for weights in stored.graph.initializer:
        if len(weights.dims) == 4:
            name, half = weights.name, numpy_helper.to_array(weights).astype(np.float16)
            weights.CopyFrom(numpy_helper.from_array(half, f"half {name}"))
            stored.graph.node.insert(
                0, helper.make_node("Cast", [weights.name], [name], to=TensorProto.FLOAT)
            )
    stored.doc_string = signature(classes)
    onnx.save(stored, path)

"""Writing a chain of convolutions as ONNX, and reading its weights back to train on."""

from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from vision.networks import signature


class Block(nn.Sequential):
    """A convolution, normalised and rectified."""

    def __init__(self, convolution: nn.Conv2d, is_residual: bool = False) -> None:
        super().__init__(convolution, nn.BatchNorm2d(convolution.out_channels), nn.ReLU(True))
        self.is_residual = is_residual

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        return values + super().forward(values) if self.is_residual else super().forward(values)


def quickest_precision() -> torch.autocast:
    """Half precision trains faster where the processor has it, and eight times slower where it has not."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported())


@torch.no_grad()
def export(
    blocks: Sequence[Block], last: nn.Conv2d, shape: Sequence[int | str], classes: Sequence[str], path: Path
) -> None:
    """The kernels are stored at half precision, which halves the file."""
    nodes, weights, flow = [], [], "input"
    for n, block in enumerate([*blocks, None]):
        layer = nn.utils.fuse_conv_bn_eval(block[0], block[1]) if block else last
        weights += [
            numpy_helper.from_array(layer.weight.half().contiguous().numpy(), f"kernel{n}"),
            numpy_helper.from_array(layer.bias.detach().numpy(), f"bias{n}"),
        ]
        nodes += [
            helper.make_node("Cast", [f"kernel{n}"], [f"wide{n}"], to=TensorProto.FLOAT),
            helper.make_node(
                "Conv",
                [flow, f"wide{n}", f"bias{n}"],
                [f"sums{n}" if block else "scores"],
                kernel_shape=layer.kernel_size,
                strides=layer.stride,
                pads=layer.padding * 2,
                dilations=layer.dilation,
            ),
        ]
        if block:
            nodes.append(helper.make_node("Relu", [f"sums{n}"], [f"out{n}"]))
            if block.is_residual:
                nodes.append(helper.make_node("Add", [flow, f"out{n}"], [f"added{n}"]))
            flow = nodes[-1].output[0]
    ends = [("input", shape), ("scores", ["count", len(classes), 1, "steps"])]
    inputs, outputs = ([helper.make_tensor_value_info(name, TensorProto.FLOAT, dims)] for name, dims in ends)
    graph = helper.make_graph(nodes, path.stem, inputs, outputs, weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
    model.doc_string = signature(classes)
    onnx.checker.check_model(model)
    onnx.save(model, path)


@torch.no_grad()
def resume(blocks: Sequence[Block], earlier: Path, sample: torch.Tensor) -> dict[str, torch.Tensor]:
    """Load exported weights into blocks that may have more channels. Gives each class's weights and bias."""
    model = onnx.load(earlier)
    stored = {
        each.name: torch.tensor(numpy_helper.to_array(each)).float() for each in model.graph.initializer
    }
    for n, block in enumerate(blocks):
        convolution, norm, _ = block
        kernel, bias = stored[f"kernel{n}"], stored[f"bias{n}"]
        outputs, inputs = kernel.shape[:2]
        convolution.weight[:outputs] = 0
        convolution.weight[:outputs, :inputs] = kernel
        sums = convolution(sample)
        # The export folded the normalising in, so here it is set to undo itself.
        norm.weight[:outputs] = sums.std((0, 2, 3))[:outputs]
        norm.bias[:outputs] = sums.mean((0, 2, 3))[:outputs] + bias
        sample = block(sample)
    kernel, bias = stored[f"kernel{len(blocks)}"].flatten(1), stored[f"bias{len(blocks)}"]
    rows = torch.cat([nn.functional.pad(kernel, (0, sample.shape[1] - kernel.shape[1])), bias[:, None]], 1)
    return dict(zip(model.doc_string.split("\n")[1:-1], rows, strict=True))

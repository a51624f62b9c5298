"""Opening the neural voices' ONNX files."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from onnx import ModelProto
    from onnxruntime import InferenceSession


def is_model(path: Path) -> bool:
    import onnx
    from google.protobuf.message import DecodeError

    try:
        return bool(onnx.load(path, load_external_data=False).opset_import)  # It follows the weights.
    except DecodeError:
        return False


def open_session(path: Path, add_lengths: Callable[[ModelProto], object]) -> InferenceSession:
    """`add_lengths` makes the phonemes' lengths an output of the graph, which published voices lack."""
    import onnx
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Chapters already run side by side, one to a core.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # The arena would hold its peak for the rest of the render.
    options.log_severity_level = 4
    model = onnx.load(path)
    add_lengths(model)
    patched = model.SerializeToString()
    del model  # One copy of the weights fewer while the session makes its own.
    return onnxruntime.InferenceSession(patched, options, providers=["CPUExecutionProvider"])

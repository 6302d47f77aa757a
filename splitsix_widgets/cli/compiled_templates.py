"""Voila compiles its templates for every page, which would stall everyone for 0.4 s each time."""

import jinja2
from jinja2.bccache import Bucket
from voila import notebook_renderer
from voila.exporter import VoilaExporter


class _InMemory(jinja2.BytecodeCache):
    def __init__(self) -> None:
        self._compiled: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.bytecode_to_string()


_CACHE = _InMemory()


class _CachingExporter(VoilaExporter):  # type: ignore[misc]
    def _create_environment(self) -> jinja2.Environment:
        environment: jinja2.Environment = super()._create_environment()
        environment.bytecode_cache = _CACHE
        return environment


def compile_templates_once() -> None:
    # Voila has no setting for its exporter.
    notebook_renderer.VoilaExporter = _CachingExporter

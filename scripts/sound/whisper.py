"""Speech to text, with the Whisper model. It is told the language, and nothing of the line."""

from pathlib import Path

import soundfile
import soxr
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-base"
RATE = 16_000


class Whisper:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL)

    def hear(self, path: Path, language: str) -> str:
        wave = soxr.resample(*soundfile.read(path, dtype="float32"), RATE)
        features = self._processor(wave, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features, language=language, max_new_tokens=60)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()

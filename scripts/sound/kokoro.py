"""Text to speech, with the Kokoro model."""

import json
import os
from pathlib import Path

import espeakng_loader
import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000
# For each language: Kokoro's voice, eSpeak's accent, and the speed.
VOICES = {"en": ("bm_fable", "en-gb", 1.0), "fr": ("ff_siwis", "fr-fr", 0.95)}


class Kokoro:
    def __init__(self, voices: Path, language: str) -> None:
        voice, accent, self._speed = VOICES[language]
        self._styles = np.fromfile(voices / f"{voice}.bin", np.float32).reshape(-1, 1, 256)
        EspeakWrapper.set_library(espeakng_loader.get_library_path())
        os.environ["ESPEAK_DATA_PATH"] = espeakng_loader.get_data_path()
        self._espeak = EspeakBackend(
            accent, preserve_punctuation=True, with_stress=True, language_switch="remove-flags"
        )
        tokenizer = Path(hf_hub_download(MODEL, "tokenizer.json")).read_text(encoding="utf-8")
        self._vocabulary = json.loads(tokenizer)["model"]["vocab"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(
            hf_hub_download(MODEL, "onnx/model.onnx"), options
        )

    def say(self, text: str) -> NDArray[np.float32]:
        plain = text.replace("\N{NO-BREAK SPACE}", "").replace("’", "'")
        phonemes = self._espeak.phonemize([plain], strip=True)[0]
        tokens = [self._vocabulary[each] for each in phonemes if each in self._vocabulary]
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]]),
            "style": self._styles[len(tokens)],
            "speed": np.array([self._speed], np.float32),
        }
        return np.asarray(self._model.run(None, inputs)[0], np.float32).ravel()

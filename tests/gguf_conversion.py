"""Writes a SmolLM2 checkpoint as GGUF. llama.cpp's own converter is not in its conda package, and needs PyTorch."""

import json
from pathlib import Path

import gguf
import numpy as np
from safetensors import deserialize
from safetensors.numpy import load_file


def convert(checkpoint, destination):
    folder, partial = Path(checkpoint), destination.with_suffix(".partial")
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(partial, "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, folder, config)
    _add_weights(writer, folder, config)
    _write(writer)
    partial.rename(destination)


def convert_adapter(adapter, checkpoint, destination):
    """A LoRA adapter in PEFT's format."""
    config = json.loads((Path(checkpoint) / "config.json").read_bytes())
    writer = gguf.GGUFWriter(destination, "llama")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(
        gguf.Keys.Adapter.LORA_ALPHA, json.loads((adapter / "adapter_config.json").read_bytes())["lora_alpha"]
    )
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in load_file(adapter / "adapter_model.safetensors").items():
        module, half, _ = name.removeprefix("base_model.model.").rsplit(".", 2)
        weights = _in_rotary_order(weights, module, config) if half == "lora_B" else weights
        writer.add_tensor(f"{names.get_name(module)}.weight.{half.lower()}", weights)
    _write(writer)


def _write(writer):
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _in_rotary_order(weights, module, config):
    """llama.cpp rotates neighbouring rows, not the halves of a head."""
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    count = heads.get(module.rpartition(".")[2])
    return weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape) if count else weights


def _add_shape(writer, config):
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokenizer(writer, folder, config):
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    vocabulary, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(json.loads((folder / "tokenizer_config.json").read_bytes())["chat_template"])


def _add_weights(writer, folder, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in deserialize((folder / "model.safetensors").read_bytes()):
        # A bfloat16 is the upper half of a float32.
        weights = (np.frombuffer(tensor["data"], np.uint16).astype(np.uint32) << 16).view(np.float32)
        weights = _in_rotary_order(weights.reshape(tensor["shape"]), name.removesuffix(".weight"), config)
        gguf_name = names.get_name(name, try_suffixes=[".weight"])
        writer.add_tensor(gguf_name, weights.astype(np.float16) if weights.ndim == 2 else weights)

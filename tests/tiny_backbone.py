"""A small random LayoutLMv3 with a byte-level tokenizer, laid out like the published one."""

import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors, trainers
from transformers import LayoutLMv3Config, LayoutLMv3Model


def write_tiny_layoutlmv3(folder, texts):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(vocab_size=600, special_tokens=special, initial_alphabet=alphabet)
    tokenizer.train_from_iterator([f" {text}" for text in texts], trainer)
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    config = LayoutLMv3Config(
        vocab_size=tokenizer.get_vocab_size(),
        hidden_size=48,
        coordinate_size=8,
        shape_size=8,
        num_hidden_layers=2,
        num_attention_heads=4,
        intermediate_size=96,
        max_position_embeddings=514,
        input_size=64,
        initializer_range=0.1,
    )
    torch.manual_seed(0)
    LayoutLMv3Model(config).save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return str(folder)

"""Train a very small Stanza pipeline, to run the back end for real where the official models cannot be had.

python tests/backends/train_tiny_stanza.py TREEBANK.conllu FOLDER
STANZA_TEST_MODEL=FOLDER pytest tests/backends/test_stanza.py
"""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from stanza.models import lemmatizer, mwt_expander, parser, tagger, tokenizer
from stanza.utils.datasets import prepare_tokenizer_data

SMALL = "--no_pretrain --no_char --hidden_dim 64 --deep_biaff_hidden_dim 64 --num_layers 1 --batch_size {batch}"


def train(treebank, folder, work):
    sentences = Path(treebank).read_text(encoding="utf-8").strip().split("\n\n")
    for part, chosen in (("train", sentences[50:]), ("dev", sentences[:50])):
        conllu, text = work / f"{part}.conllu", work / f"{part}.txt"
        conllu.write_text("\n\n".join(chosen) + "\n\n", encoding="utf-8")
        lines = [re.search(r"^# text = (.*)", sentence, re.MULTILINE)[1] for sentence in chosen]
        paragraphs = [" ".join(lines[at : at + 4]) for at in range(0, len(lines), 4)]
        text.write_text("\n\n".join(paragraphs) + "\n\n", encoding="utf-8")
        outputs = ["-o", str(work / f"{part}.labels"), "-m", str(work / f"{part}.json")]
        prepare_tokenizer_data.main([str(text), str(conllu), *outputs])

    trees = "--train_file {work}/train.conllu --eval_file {work}/dev.conllu"
    jobs = {
        "tokenize": (
            tokenizer,
            "--txt_file {work}/train.txt --label_file {work}/train.labels --mwt_json_file {work}/dev.json "
            "--dev_txt_file {work}/dev.txt --dev_label_file {work}/dev.labels --dev_conll_gold {work}/dev.conllu "
            "--conll_file {work}/out.conllu --lang en --steps 400 --eval_steps 200 --hidden_dim 32 --max_seqlen 300",
        ),
        "mwt": (mwt_expander, trees + " --gold_file {work}/dev.conllu --output_file {work}/out.conllu --dict_only"),
        "lemma": (lemmatizer, trees + " --output_file {work}/out.conllu --dict_only"),
        "pos": (tagger, f"{trees} {SMALL.format(batch=32)} --lang en --max_steps 400 --eval_interval 200"),
        "depparse": (
            parser,
            f"{trees} {SMALL.format(batch=400)} --lang en --max_steps 600 --eval_interval 300 "
            "--no_checkpoint --no_second_optim --no_use_arc_embedding",
        ),
    }
    for name, (module, options) in jobs.items():
        saving = ["--shorthand", "en_tiny", "--save_dir", str(folder), "--save_name", f"{name}.pt"]
        module.main([option.format(work=work) for option in options.split()] + saving)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        train(sys.argv[1], Path(sys.argv[2]), Path(scratch))

"""Times scikit-learn, gensim and pandas for cmd/bench. Each command prints its seconds, without start-up."""
import sys
import time
from importlib.metadata import version

import numpy as np
from scipy.sparse import csr_matrix

Documents = list[list[tuple[int, int]]]


def read_ldac(path: str) -> Documents:
    with open(path) as lines:
        return [[(int(w), int(n)) for w, n in (pair.split(":") for pair in line.split()[1:])] for line in lines]


def fit_sklearn(documents: Documents, words: int, topics: int, seed: int) -> tuple[float, np.ndarray]:
    from sklearn.decomposition import LatentDirichletAllocation

    rows = [d for d, document in enumerate(documents) for _ in document]
    columns, counts = zip(*(pair for document in documents for pair in document))
    matrix = csr_matrix((counts, (rows, columns)), shape=(len(documents), words), dtype=float)
    model = LatentDirichletAllocation(topics, doc_topic_prior=0.1, topic_word_prior=0.01, max_iter=10, random_state=seed)
    start = time.perf_counter()
    model.fit(matrix)
    return time.perf_counter() - start, model.components_


def fit_gensim(documents: Documents, words: int, topics: int, seed: int) -> tuple[float, np.ndarray]:
    from gensim.models import LdaModel

    start = time.perf_counter()
    model = LdaModel(documents, topics, id2word={w: str(w) for w in range(words)}, chunksize=len(documents),
                     passes=10, alpha=0.1, eta=0.01, eval_every=None, random_state=seed)
    return time.perf_counter() - start, model.get_topics()


def fit(tool: str, corpus: str, words: str, topics: str, seed: str, out: str) -> float:
    fitter = {"scikit-learn": fit_sklearn, "gensim": fit_gensim}[tool]
    seconds, weights = fitter(read_ldac(corpus), int(words), int(topics), int(seed))
    with open(out, "w") as lines:  # as MALLET writes its weights
        for k, row in enumerate(weights):
            lines.writelines(f"{k}\t{w}\t{weight}\n" for w, weight in enumerate(row))
    return seconds


def count(path: str) -> float:
    from sklearn.feature_extraction.text import CountVectorizer

    start = time.perf_counter()
    with open(path) as lines:
        CountVectorizer(stop_words="english").fit_transform(line.split("\t")[2] for line in lines)
    return time.perf_counter() - start


def table(path: str) -> float:
    import pandas

    start = time.perf_counter()
    pandas.read_csv(path, index_col=0)
    return time.perf_counter() - start


if __name__ == "__main__":
    if sys.argv[1] == "versions":
        print(", ".join(f"{name} {version(name)}" for name in ("scikit-learn", "gensim", "pandas")))
    else:
        print({"fit": fit, "count": count, "table": table}[sys.argv[1]](*sys.argv[2:]))

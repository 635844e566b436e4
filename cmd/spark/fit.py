"""Fits LDA with Spark MLlib to what `topoi convert --to libsvm` wrote, for `topoi import`. See docs/scale.md."""
import argparse
import csv
from pathlib import Path

from pyspark.ml.clustering import LDA
from pyspark.ml.functions import vector_to_array
from pyspark.sql import SparkSession

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("counts", help="counts.libsvm, where every executor can read it")
parser.add_argument("vocabulary", type=Path, help="vocabulary.txt, on this machine")
parser.add_argument("matrix", type=Path, help="the CSV of words by topics to write, on this machine")
parser.add_argument("--topics", type=int, default=10)
parser.add_argument("--alpha", type=float, default=0.1, help="give topoi import the same")
parser.add_argument("--eta", type=float, default=0.05)
parser.add_argument("--steps", type=int, default=100, help="each uses a twentieth of the documents")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--shares", help="a folder for the documents' shares, as JSON Lines, in the documents' order")
options = parser.parse_args()

words = options.vocabulary.read_text(encoding="utf-8").removesuffix("\n").split("\n")
spark = SparkSession.builder.appName("topoi").getOrCreate()
documents = spark.read.format("libsvm").option("numFeatures", len(words)).load(options.counts).cache()
model = LDA(k=options.topics, maxIter=options.steps, seed=options.seed, optimizer="online", learningOffset=16.0,
            docConcentration=[options.alpha], topicConcentration=options.eta, optimizeDocConcentration=False).fit(documents)

with options.matrix.open("w", newline="", encoding="utf-8") as out:
    table = csv.writer(out)
    table.writerow(["word", *(f"topic_{k + 1}" for k in range(options.topics))])
    table.writerows([word, *weights] for word, weights in zip(words, model.topicsMatrix().toArray().tolist()))

if options.shares:
    shares = model.transform(documents).select("label", vector_to_array("topicDistribution").alias("shares"))
    shares.orderBy("label").write.json(options.shares)
spark.stop()

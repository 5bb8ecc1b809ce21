"""Several labels as an expert would script them: an SVM for each, with its threshold chosen on three folds.

python benchmarks/several_labels_peer.py TRAIN.csv TEST.csv COLUMN
"""

import json
import sys

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score, precision_recall_curve
from sklearn.model_selection import cross_val_predict
from sklearn.svm import LinearSVC


def decided(known, has, new):
    model = LinearSVC(C=0.5)
    margins = cross_val_predict(model, known, has, cv=3, method="decision_function")
    precision, recall, thresholds = precision_recall_curve(has, margins)
    best = np.argmax((precision * recall / np.maximum(precision + recall, 1e-9))[:-1])
    return model.fit(known, has).decision_function(new) >= thresholds[best]


*paths, column = sys.argv[1:]
train, test = (pd.read_csv(path, keep_default_na=False) for path in paths)
truths = train[column].str.get_dummies(";")
cutting = {}
if train["text"][:20].str.contains("[一-鿿]").any():
    import jieba

    cutting = {"tokenizer": jieba.lcut, "token_pattern": None}
vectorizer = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, **cutting)
known, new = vectorizer.fit_transform(train["text"]), vectorizer.transform(test["text"])
found = Parallel(-1, prefer="threads")(delayed(decided)(known, truths[name], new) for name in truths)
wanted = test[column].str.get_dummies(";").reindex(columns=truths.columns, fill_value=0)
print(
    json.dumps({f"test_{mean}_f1": f1_score(wanted, np.transpose(found), average=mean) for mean in ("micro", "macro")})
)

// SPDX-License-Identifier: GPL-3.0-only
#include "core/export/python_helpers.h"

namespace cambium {
namespace {

constexpr PythonHelper helpers[] = {
    {"Step", "sklearn.base.BaseEstimator sklearn.base.TransformerMixin", R"py(
class Step(TransformerMixin, BaseEstimator):
    """A transformer that learns nothing, unless it has a fit of its own."""

    def fit(self, x, y=None):
        self.is_fitted_ = True
        return self
)py"},
    {"Numbers", "Step", R"py(
class Numbers(Step):
    """Reads columns as numbers, and fills each one's gaps with its median."""

    def __init__(self, decimal=".", gaps=()):
        self.decimal = decimal
        self.gaps = gaps

    def parse(self, text):
        digits = text.str.replace(r"^\((.*)\)$|^\u2212", r"-\1", regex=True)
        digits = digits.str.replace(rf"[^\w{self.decimal}+-]", "", regex=True).str.replace(",", ".")
        return pd.to_numeric(digits, errors="coerce") / np.where(text.str.contains("%"), 100, 1)

    def read(self, column):
        if not pd.api.types.is_numeric_dtype(column):
            column = self.parse(column.astype(object).fillna("").astype(str).str.strip())
        column = column.astype(float)
        return column.where(np.isfinite(column) & ~column.isin(self.gaps))

    def fit(self, x, y=None):
        self.medians_ = x.apply(self.read).median().fillna(0)
        return self

    def transform(self, x):
        return x.apply(self.read).fillna(self.medians_).to_numpy()
)py"},
    {"Dates", "Numbers", R"py(
class Dates(Numbers):
    """Gives the days since 1970, the month, the day of the month, the weekday and perhaps the hour."""

    def __init__(self, dayfirst=False, yearfirst=False, hour=False):
        self.dayfirst = dayfirst
        self.yearfirst = yearfirst
        self.hour = hour

    def days(self, text):
        dayfirst = self.dayfirst and not text[:4].isdigit()
        date = pd.to_datetime(text, dayfirst=dayfirst, yearfirst=self.yearfirst, errors="coerce")
        return np.nan if pd.isna(date) else date.tz_localize(None).timestamp() / 86400

    def read(self, column):
        if pd.api.types.is_numeric_dtype(column):
            column = column.astype(float).map("{:.0f}".format)  # as in 20240131
        text = column.astype(object).fillna("").astype(str).str.strip()
        return text.map({cell: self.days(cell) for cell in text.unique()})

    def transform(self, x):
        days = super().transform(x)[:, 0]
        dates = pd.to_datetime(np.floor(days), unit="D")
        return np.column_stack([days, dates.month, dates.day, dates.weekday, *([days % 1 * 24] if self.hour else [])])
)py"},
    {"position_among", "", R"py(
def position_among(levels, cell):
    """Which level a cell is, whatever its letter case and whichever type pandas gave it; -1 if none."""
    if pd.isna(cell):
        return -1
    truths = {**dict.fromkeys(["true", "yes", "t", "y"], 1), **dict.fromkeys(["false", "no", "f", "n"], 0)}

    def meaning(text):
        folded = " ".join(text.casefold().split())
        number = truths.get(folded, pd.to_numeric(folded, errors="coerce"))
        return folded if pd.isna(number) else number

    text = str(cell).strip()
    if text in levels:
        return levels.index(text)
    wanted = meaning(text)
    return next((position for position, level in enumerate(levels) if meaning(level) == wanted), -1)
)py"},
    {"Levels", "Step position_among", R"py(
class Levels(Step):
    """A yes-or-no column for each level and, if `other`, one for gaps and all other values."""

    def __init__(self, levels, other=False):
        self.levels = levels
        self.other = other

    def transform(self, x):
        codes, cells = pd.factorize(x.iloc[:, 0])
        positions = np.array([*(position_among(self.levels, cell) for cell in cells), -1])[codes]
        return (positions[:, None] == [*range(len(self.levels)), *([-1] if self.other else [])]).astype(float)
)py"},
    {"KeepColumns", "Step", R"py(
class KeepColumns(Step):
    """Keeps the columns that a selector chose when the model was fitted. It does not choose again."""

    def __init__(self, columns):
        self.columns = columns

    def transform(self, x):
        return x[:, self.columns]
)py"},
    {"ZeroCount", "Step", R"py(
class ZeroCount(Step):
    """Stands in for TPOT's step: each row's numbers of zeros and of other values, and then the row."""

    def transform(self, x):
        return np.column_stack([(x == 0).sum(axis=1), (x != 0).sum(axis=1), x])
)py"},
    {"OneHotEncoder", "Step", R"py(
class OneHotEncoder(Step):
    """Stands in for TPOT's step: splits each column that has few values. Rare values share a column."""

    def __init__(self, minimum_fraction=0.0, threshold=10):
        self.minimum_fraction = minimum_fraction
        self.threshold = threshold

    def fit(self, x, y=None):
        self.levels_ = {}
        for index, column in enumerate(x.T):
            levels, counts = np.unique(column, return_counts=True)
            if len(levels) <= self.threshold:
                common = counts >= self.minimum_fraction * len(x) - 1e-6
                self.levels_[index] = levels[common], not common.all()
        return self

    def transform(self, x):
        parts = []
        for index, (levels, has_rare) in self.levels_.items():
            matches = x[:, [index]] == levels
            parts += [~matches.any(axis=1), matches] if has_rare else [matches]
        return np.column_stack([*parts, np.delete(x, list(self.levels_), axis=1)])
)py"},
    {"IndependentComponents", "Step sklearn.decomposition.FastICA", R"py(
class IndependentComponents(Step):
    """FastICA, which fails if some columns follow from others. The components beyond the rank are zero."""

    def __init__(self, tol=1e-4, random_state=None):
        self.tol = tol
        self.random_state = random_state

    def fit(self, x, y=None):
        sizes = np.linalg.norm(x, axis=0)
        rank = max(1, np.linalg.matrix_rank((x - x.mean(axis=0)) / np.where(sizes > 0, sizes, 1), tol=1e-6))
        self.ica_ = FastICA(rank, whiten="unit-variance", tol=self.tol, random_state=self.random_state).fit(x)
        self.padding_ = min(x.shape) - rank
        return self

    def transform(self, x):
        return np.pad(self.ica_.transform(x), [(0, 0), (0, self.padding_)])
)py"},
    {"regularised_qda", "sklearn.base.BaseEstimator sklearn.discriminant_analysis.QuadraticDiscriminantAnalysis", R"py(
class RoundedCovariance(BaseEstimator):
    def __init__(self, share):
        self.share = share

    def fit(self, x, y=None):
        self.covariance_ = (1 - self.share) * np.cov(x, rowvar=False) + self.share * np.eye(x.shape[1])
        return self


def regularised_qda(reg_param, tol):
    """From scikit-learn 1.8 on, `reg_param` no longer serves a class with fewer rows than columns."""
    if "covariance_estimator" not in QuadraticDiscriminantAnalysis().get_params():
        return QuadraticDiscriminantAnalysis(reg_param=reg_param, tol=tol)
    return QuadraticDiscriminantAnalysis(solver="eigen", covariance_estimator=RoundedCovariance(reg_param), tol=tol)
)py"},
    {"Stacked", "Step sklearn.base.clone", R"py(
class Stacked(Step):
    """A classifier as a step: gives its prediction, its probabilities if it has any, and then its input."""

    def __init__(self, classifier):
        self.classifier = classifier

    def fit(self, x, y):
        self.classifier_ = clone(self.classifier).fit(x, np.unique(y, return_inverse=True)[1])
        return self

    def transform(self, x):
        shares = [np.nan_to_num(self.classifier_.predict_proba(x))] if hasattr(self.classifier_, "predict_proba") else []
        return np.column_stack([self.classifier_.predict(x), *shares, x])
)py"},
    {"StackedOutOfFold", "Stacked sklearn.model_selection.KFold", R"py(
class StackedOutOfFold(Stacked):
    """The next step learns from answers for rows that the classifier did not see."""

    def fit_transform(self, x, y):
        y = np.asarray(y)
        output = self.fit(x, y).transform(x)
        one_of_each_class = np.unique(y, return_index=True)[1]
        for seen, unseen in KFold(3, shuffle=True, random_state=0).split(x):
            seen = np.union1d(seen, one_of_each_class[~np.isin(y[one_of_each_class], y[seen])])
            output[unseen] = Stacked(self.classifier).fit(x[seen], y[seen]).transform(x[unseen])
        return output
)py"},
    {"SoftScaler", "Step", R"py(
class SoftScaler(Step):
    """Standardises each column, or halves the range of one with two values, and squeezes it to within 4 of zero."""

    def fit(self, x, y=None):
        self.means_, lowest, highest = x.mean(axis=0), x.min(axis=0), x.max(axis=0)
        has_two_values = x.var(axis=0) >= 0.999 * (self.means_ - lowest) * (highest - self.means_)
        spreads = 4 * np.where(has_two_values, (highest - lowest) / 2, x.std(axis=0))
        self.spreads_ = np.where(highest > lowest, spreads, 1)
        return self

    def transform(self, x):
        return 4 * np.tanh((x - self.means_) / self.spreads_)
)py"},
    {"Classifier", "sklearn.base.BaseEstimator sklearn.base.ClassifierMixin", R"py(
class Classifier(ClassifierMixin, BaseEstimator):
    """Predicts the class to which `predict_proba` gives the most."""

    def predict(self, x):
        return self.classes_[self.predict_proba(x).argmax(axis=1)]
)py"},
    {"KernelSVM", "sklearn.base.BaseEstimator sklearn.base.ClassifierMixin sklearn.base.clone", R"py(
class KernelSVM(ClassifierMixin, BaseEstimator):
    """An SVC whose gamma is multiplied, and which may weigh how clearly a class wins each pair."""

    def __init__(self, svc, gamma_factor=1.0, decision="votes"):
        self.svc = svc
        self.gamma_factor = gamma_factor
        self.decision = decision

    def fit(self, x, y):
        gamma = {"scale": 1 / (x.shape[1] * x.var() or 1), "auto": 1 / x.shape[1]}.get(self.svc.gamma, self.svc.gamma)
        shape = "ovr" if self.decision == "votes" else "ovo"
        self.svc_ = clone(self.svc).set_params(gamma=gamma * self.gamma_factor, decision_function_shape=shape)
        self.svc_.set_params(break_ties=shape == "ovr").fit(x, y)
        self.classes_ = self.svc_.classes_
        return self

    def decision_function(self, x):
        margins = self.svc_.decision_function(x)
        if self.decision == "votes":
            return margins
        if margins.ndim == 1:
            return 3 * margins
        first, second = (np.eye(len(self.classes_))[side] for side in np.triu_indices(len(self.classes_), 1))
        return -np.logaddexp(0, -3 * margins) @ first - np.logaddexp(0, 3 * margins) @ second

    def predict(self, x):
        margins = self.decision_function(x)
        return self.classes_[(margins > 0).astype(int) if margins.ndim == 1 else margins.argmax(axis=1)]
)py"},
    {"Network", "Classifier scipy.special.softmax", R"py(
class Network(Classifier):
    """ReLU layers with dropout, trained by AdamW with steps that rise briefly and then fall along a cosine."""

    def __init__(self, layers=2, units=64, epochs=50, learning_rate=0.01, weight_decay=0.1, dropout=0.0,
                 class_weight=None, random_state=None):
        self.layers = layers
        self.units = units
        self.epochs = epochs
        self.learning_rate = learning_rate
        self.weight_decay = weight_decay
        self.dropout = dropout
        self.class_weight = class_weight
        self.random_state = random_state

    def forward(self, x, wakefulness):
        """Each layer's input, with a column of ones for the biases, and the probabilities."""
        inputs = []
        for weights in self.weights_:
            units = np.maximum(x, 0) * wakefulness(x.shape) if inputs else x
            inputs.append(np.column_stack([units, np.ones(len(x))]))
            x = inputs[-1] @ weights
        return inputs, softmax(x, axis=1)

    def fit(self, x, y):
        random = np.random.default_rng(self.random_state)
        self.classes_, y, sizes = np.unique(y, return_inverse=True, return_counts=True)
        row_weights = len(y) / (len(sizes) * sizes[y]) if self.class_weight else np.ones(len(y))
        widths = [x.shape[1], *[self.units] * self.layers, len(sizes)]
        self.weights_ = [random.uniform(-1, 1, (a + 1, b)) * (6 / (a + b)) ** 0.5 for a, b in zip(widths, widths[1:])]
        moments = [np.zeros((2, *weights.shape)) for weights in self.weights_]
        batches = -(-len(y) // (48 * np.clip(len(y) // 1500, 1, 4)))
        order = (rows for _ in range(self.epochs) for rows in np.array_split(random.permutation(len(y)), batches))
        for step, rows in enumerate(order, 1):
            progress = step / (self.epochs * batches + 1)
            rate = self.learning_rate * min(20 * progress, 1) * (1 + np.cos(np.pi * progress)) / 2
            inputs, shares = self.forward(x[rows], lambda shape: random.random(shape) >= self.dropout)
            slopes = (shares - np.eye(len(sizes))[y[rows]]) * row_weights[rows, None] / len(rows)
            for weights, units, (mean, square) in zip(self.weights_[::-1], inputs[::-1], moments[::-1]):
                gradient = units.T @ slopes
                slopes = slopes @ weights[:-1].T * (units[:, :-1] > 0)
                mean += 0.1 * (gradient - mean)
                square += 0.001 * (gradient**2 - square)
                weights *= max(0, 1 - rate * self.weight_decay)
                weights -= rate * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step) * mean / (np.sqrt(square) + 1e-8)
        return self

    def predict_proba(self, x):
        return self.forward(x, lambda shape: 1 - self.dropout)[1]
)py"},
    {"Sharpened", "Classifier sklearn.base.clone scipy.special.softmax", R"py(
class Sharpened(Classifier):
    """A classifier's probabilities to a power, each divided by its class's size to the power `balance`."""

    def __init__(self, classifier, power=1.0, balance=0.0):
        self.classifier = classifier
        self.power = power
        self.balance = balance

    def fit(self, x, y):
        self.classes_, self.sizes_ = np.unique(y, return_counts=True)
        self.classifier_ = clone(self.classifier).fit(x, y)
        return self

    def predict_proba(self, x):
        if hasattr(self.classifier_, "predict_proba"):
            shares = np.nan_to_num(self.classifier_.predict_proba(x))
        else:
            margins = self.classifier_.decision_function(x)
            shares = softmax(np.outer(margins, [0, 1]) if margins.ndim == 1 else margins, axis=1)
        return softmax(self.power * np.log(shares + 1e-4) - self.balance * np.log(self.sizes_), axis=1)
)py"},
    {"Decision",
     "position_among sklearn.base.BaseEstimator sklearn.base.ClassifierMixin sklearn.base.clone scipy.special.expit",
     R"py(
class Decision(ClassifierMixin, BaseEstimator):
    """Numbers the classes for a classifier. With a threshold, predicts `positive` from that probability upwards."""

    def __init__(self, classifier, positive=None, threshold=None):
        self.classifier = classifier
        self.positive = positive
        self.threshold = threshold

    def fit(self, x, y):
        self.classes_, numbers = np.unique(y, return_inverse=True)
        self.classifier_ = clone(self.classifier).fit(x, numbers)
        return self

    def predict_proba(self, x):
        if hasattr(self.classifier_, "predict_proba"):
            return self.classifier_.predict_proba(x)
        return expit(np.outer(self.classifier_.decision_function(x), [-1, 1]))

    def predict(self, x):
        if self.threshold is None:
            return self.classes_[self.classifier_.predict(x)]
        wanted = position_among([str(name) for name in self.classes_], self.positive)
        if wanted < 0 or len(self.classes_) != 2:
            raise ValueError(f"The threshold needs two classes, one of them {self.positive!r}.")
        return self.classes_[np.where(self.predict_proba(x)[:, wanted] >= self.threshold, wanted, 1 - wanted)]
)py"},
    {"logistic_regression", "sklearn.linear_model.LogisticRegression sklearn.multiclass.OneVsRestClassifier", R"py(
def logistic_regression(penalty="l2", **settings):
    """One class against the rest. scikit-learn 1.8 replaced `penalty` with `l1_ratio`."""
    if LogisticRegression().get_params().get("penalty") == "l2":
        settings["penalty"] = penalty
    else:
        settings["l1_ratio"] = float(penalty == "l1")
    return OneVsRestClassifier(LogisticRegression(solver="liblinear", **settings))
)py"},
    {"ada_boost", "sklearn.__version__ sklearn.ensemble.AdaBoostClassifier", R"py(
class SymmetricAdaBoost(AdaBoostClassifier):
    """Gives scikit-learn 1.2's SAMME the probabilities of later releases, which also count the votes against."""

    def predict_proba(self, x):
        shares = super().predict_proba(x) ** (self.n_classes_ / (self.n_classes_ - 1))
        return shares / shares.sum(axis=1, keepdims=True)


def ada_boost(algorithm="SAMME", **settings):
    """scikit-learn 1.6 removed SAMME.R. From that release on, SAMME is its substitute."""
    if AdaBoostClassifier().get_params().get("algorithm") == "SAMME.R":
        settings["algorithm"] = algorithm
    is_lopsided = algorithm == "SAMME" and __version__.startswith("1.2.")
    return (SymmetricAdaBoost if is_lopsided else AdaBoostClassifier)(**settings)
)py"},
};

} // namespace

std::span<const PythonHelper> pythonHelpers()
{
    return helpers;
}

} // namespace cambium

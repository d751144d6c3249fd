"""The charts of docs/performance.md."""

import matplotlib.figure

directory = None  # where to draw, if anywhere

matplotlib.rcParams.update(
    {
        "svg.fonttype": "none",
        "svg.hashsalt": "idgen",
        "axes.spines.top": False,
        "axes.spines.right": False,
    }
)


def draw(name, plot):
    if directory:
        figure = matplotlib.figure.Figure(figsize=(7, 3), layout="constrained")
        plot(figure.subplots())
        directory.mkdir(exist_ok=True)
        figure.savefig(directory / f"{name}.svg", metadata={"Date": None, "Creator": None})


def bars(name, label, values, theirs):
    def plot(axes):
        colors = ["darkgray" if key in theirs else "steelblue" for key in values]
        axes.bar_label(axes.barh(list(values), values.values(), color=colors), fmt=" %.0f")
        axes.invert_yaxis()
        axes.set_xlabel(label)

    draw(name, plot)


def lines(name, label, across, series):
    def plot(axes):
        for key, values in series.items():
            axes.plot(range(1, len(values) + 1), values, marker=".", label=key)
        axes.set(ylabel=label, xlabel=across, ylim=0)
        axes.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5))

    draw(name, plot)

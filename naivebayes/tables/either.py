"""For code that takes texts and tables alike: the settings and the class that suit a method."""

from dataclasses import replace

from naivebayes.classifier import NaiveBayes
from naivebayes.counts import Counts
from naivebayes.model.base import model_from
from naivebayes.model.settings import Settings
from naivebayes.smoothing.method import Smoothing
from naivebayes.tables.columns import Columns
from naivebayes.tables.table_model import TableNaiveBayes
from naivebayes.tables.table_settings import TableSettings


def with_method(settings: Settings, event_model: str, smoothing: Smoothing) -> Settings:
    """The settings with another method. For the method "table", they become a table's."""
    if event_model != "table" or settings.is_table:
        return replace(settings, event_model=event_model, smoothing=smoothing)
    return TableSettings(
        smoothing=smoothing,
        tokenizer=settings.tokenizer,
        min_df=settings.min_df,  # TableSettings refuses any but the default, of this and the next
        max_terms=settings.max_terms,
        priors=settings.priors,
    )


def new_model(settings: Settings, counts: Counts | None = None) -> NaiveBayes:
    return model_from(TableNaiveBayes if settings.is_table else NaiveBayes, settings, counts)


def columns_of(settings: Settings) -> Columns:
    """A model of text has no columns."""
    return settings.columns if isinstance(settings, TableSettings) else Columns()

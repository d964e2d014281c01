"""Answers that the owner taught, found again however a visitor words the question."""

from showround.guide.taught.answers import Taught, TaughtAnswers
from showround.guide.taught.lesson import Lesson

__all__ = ["Lesson", "Taught", "TaughtAnswers"]

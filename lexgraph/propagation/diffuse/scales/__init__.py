"""Scales: values spread from the meant senses of the seeds, and usage is the second kind of evidence."""

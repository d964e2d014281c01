"""Reading pages that are empty until their scripts run."""

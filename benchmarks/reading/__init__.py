"""What is extracted from real sites, against what a visitor can see in a browser."""

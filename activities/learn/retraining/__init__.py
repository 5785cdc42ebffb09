"""The retraining workflow's work: choosing samples, fine-tuning, and trying a candidate against the network in use."""

"""PyTorch as the reference. Only these modules import torch, and only a torch program or tensor leads here."""

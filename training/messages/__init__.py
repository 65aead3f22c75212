"""Builds the message model, libs/engine/models/messages.bin."""

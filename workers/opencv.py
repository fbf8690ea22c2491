"""Imports OpenCV, and undoes its changes to the environment. Take `cv2` from here."""

from formtree.environment import variables_kept

__all__ = ["cv2"]

# A host program's child processes would inherit these, and its own Qt would load OpenCV's plug-ins.
with variables_kept("LD_LIBRARY_PATH", "QT_QPA_FONTDIR", "QT_QPA_PLATFORM_PLUGIN_PATH"):
    import cv2

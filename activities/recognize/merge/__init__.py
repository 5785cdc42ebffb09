"""From lines, detections and the UI tree to one list of elements. No inference happens here."""

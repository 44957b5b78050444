doc: >
  The scores from which an emotion is reported, from which a cue is a mention, and from which a second emotion is
  reported although it only tints the cues of another.

thresholds: {others: 0.3, mention: 0.33, blend: 0.6}

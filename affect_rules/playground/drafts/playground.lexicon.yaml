# Your own entries, laid over the lexicon.
# To try this one, remove the # from its lines and type: My parcel was misrouted.

#entries:
#- value: anger 0.5, valence -0.5
#  any: [misroute, misrouted]

# Your own rules, laid over the profile. Using a rule's id again replaces it.
# To try this one, remove the # from its lines and type: Allegedly he is happy.

#clause:
#- id: hearsay
#  match: head -advmod-> dep[lemma=allegedly]
#  result: scale(head, 0.3)
#  examples:
#  - {text: Allegedly he is happy., weaker_than: He is happy.}

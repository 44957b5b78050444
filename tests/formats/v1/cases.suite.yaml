format: 1
profile: rules.yaml
cases:
- {text: 'I am {how}.', fill: {how: [covetous]}, emotion: envy, intensity: [0.6, 0.6]}
- text: I am not very gladd.
  emotion: sadness
  parse: |
    # text = I am not very glad.
    1	I	I	PRON	_	Case=Nom|Number=Sing|Person=1|PronType=Prs	5	nsubj	_	_
    2	am	be	AUX	_	Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin	5	cop	_	_
    3	not	not	PART	_	Polarity=Neg	5	advmod	_	_
    4	very	very	ADV	_	_	5	advmod	_	_
    5	glad	glad	ADJ	_	Degree=Pos	0	root	_	SpaceAfter=No
    6	.	.	PUNCT	_	PunctType=Peri	5	punct	_	_
  snapshot: true

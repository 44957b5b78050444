"""Making lexicons: from seed words, from labelled corpora, and from the files of other lexicons."""

package generate

import (
	"errors"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Unseen, as a token's word, stands for a position whose word has not been looked at.
const Unseen = -1

// Token is a position in a document, and the word seen there.
type Token struct{ Document, Word int }

// urn counts the tokens that have been given topics. With the shares and the topics integrated out, those counts
// are all that the next token depends on.
type urn struct {
	Prior
	inDocument, ofWord map[int][]float64
	seen               []float64
}

func (p Prior) newUrn() *urn {
	return &urn{p, map[int][]float64{}, map[int][]float64{}, make([]float64, len(p.Alpha))}
}

func (p Prior) check(tokens []Token) error {
	if slices.ContainsFunc(tokens, func(t Token) bool { return t.Word < Unseen || t.Word >= p.Words }) {
		return errors.New("an observed word is outside the vocabulary")
	}
	return p.Validate()
}

func (u *urn) row(table map[int][]float64, key int) []float64 {
	if table[key] == nil {
		table[key] = make([]float64, len(u.Alpha))
	}
	return table[key]
}

// add puts a token in or, with a count of -1, takes it out.
func (u *urn) add(t Token, topic int, count float64) {
	if u.row(u.inDocument, t.Document)[topic] += count; t.Word != Unseen {
		u.row(u.ofWord, t.Word)[topic] += count
		u.seen[topic] += count
	}
}

// shares returns the Dirichlet of a document's shares: alpha plus its counts.
func (u *urn) shares(document int) []float64 {
	return floats.AddTo(make([]float64, len(u.Alpha)), u.Alpha, u.row(u.inDocument, document))
}

func (u *urn) topicChance(document, topic int) float64 {
	counts := u.row(u.inDocument, document)
	return (u.Alpha[topic] + counts[topic]) / (floats.Sum(u.Alpha) + floats.Sum(counts))
}

func (u *urn) wordChance(word, topic int) float64 {
	if word == Unseen {
		return 1
	}
	return (u.Eta + u.row(u.ofWord, word)[topic]) / (u.Eta*float64(u.Words) + u.seen[topic])
}

package diagnose

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/combin"

	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func documentsOf(t *testing.T, counts ...[]int) [][]corpus.Entry {
	t.Helper()
	c, err := corpus.FromCounts(make([]string, len(counts[0])), counts)
	if err != nil {
		t.Fatal(err)
	}
	return c.Documents
}

func TestCoherence(t *testing.T) {
	// Of four documents with words, a is in 3, b in 2 and c in 1; a and b share 2, and c is never with another.
	documents := documentsOf(t, []int{1, 5, 0}, []int{2, 1, 0}, []int{0, 0, 0}, []int{1, 0, 0}, []int{0, 0, 3})
	ab := math.Log(0.5/(0.75*0.5)) / -math.Log(0.5)
	reference.Near(t, "NPMI", Coherence(documents, [][]float64{{0.5, 0.3, 0.2}}), []float64{(ab - 1 - 1) / 3}, 1e-12)

	// The first ten words always come together, and the eleventh alone. 100 documents span two blocks of bits.
	var rows [][]int
	for range 50 {
		rows = append(rows, []int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0}, []int{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1})
	}
	topics := [][]float64{{2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1}, {1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2}}
	reference.Near(t, "top ten", Coherence(documentsOf(t, rows...), topics), []float64{1, (36.0 - 9) / 45}, 1e-12)
	reference.Near(t, "one document", Coherence(documentsOf(t, rows[0]), topics[:1]), []float64{0}, 0)
}

func TestWordScores(t *testing.T) {
	topics := [][]float64{{0.6, 0.3, 0.1}, {0.2, 0.1, 0.7}}
	reference.Near(t, "exclusivity", Exclusivity(topics), []float64{(0.75 + 0.75 + 0.125) / 3, (0.25 + 0.25 + 0.875) / 3}, 1e-12)
	relevance := Relevance(topics[0], []float64{0.4, 0.2, 0}, 0.6)
	reference.Near(t, "relevance", relevance[:2], []float64{0.6*math.Log(0.6) + 0.4*math.Log(1.5), 0.6*math.Log(0.3) + 0.4*math.Log(1.5)}, 1e-12)
	if !math.IsInf(relevance[2], -1) {
		t.Errorf("a word that the corpus lacks scores %v", relevance[2])
	}
	reference.Equal(t, "cosine", Similarity(topics[0], topics[1]), 0.22/math.Sqrt(0.46*0.54), 1e-12)
}

func TestPerplexity(t *testing.T) {
	// The topics share no word, so 3 and 1 seen tokens give the shares 3.1/4.2 and 1.1/4.2.
	held := &HeldOut{seen: documentsOf(t, []int{3, 0, 1}), scored: documentsOf(t, []int{0, 2, 1})}
	want := math.Exp(-(2*math.Log(3.1/4.2*0.25) + math.Log(1.1/4.2)) / 3)
	reference.Equal(t, "perplexity", held.Perplexity(t.Context(), [][]float64{{0.75, 0.25, 0}, {0, 0, 1}}), want, 1e-12)
}

func TestSplitKeepsEveryToken(t *testing.T) {
	c := &corpus.Corpus{Words: make([]string, 3)}
	for d := range 40 {
		c.Documents = append(c.Documents, documentsOf(t, []int{d, 1, d % 3})...)
	}
	train, held := Split(c, 0.1, 1)
	if len(train.Documents) != 36 || len(held.seen) != 4 {
		t.Fatalf("%d documents to train on and %d held out", len(train.Documents), len(held.seen))
	}
	for d, seen := range held.seen {
		if extra := corpus.Length(held.scored[d]) - corpus.Length(seen); extra != 0 && extra != 1 {
			t.Errorf("halves %v and %v", seen, held.scored[d])
		}
	}
	train.Documents = slices.Concat(train.Documents, held.seen, held.scored)
	got, _ := train.Frequencies()
	if want, _ := c.Frequencies(); !slices.Equal(got, want) {
		t.Errorf("tokens %v, want %v", got, want)
	}
}

func TestMatchIsTheBestPermutation(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	draw := func() (topics [][]float64) {
		for range 1 + random.IntN(5) {
			topics = append(topics, []float64{random.Float64(), random.Float64(), random.Float64()})
		}
		return topics
	}
	for range 100 {
		first, second := draw(), draw()
		total := func(partners []int) (sum float64) {
			for i, topic := range first {
				if j := partners[i]; j >= 0 && j < len(second) {
					sum += Similarity(topic, second[j])
				}
			}
			return sum
		}
		n, best := max(len(first), len(second)), 0.0
		for _, partners := range combin.Permutations(n, n) {
			best = max(best, total(partners))
		}
		partners, similarities := Match(first, second)
		reference.Near(t, "total similarity", []float64{total(partners), floats.Sum(similarities)}, []float64{best, best}, 1e-12)
	}
}

func TestLayoutKeepsDivergences(t *testing.T) {
	// Topics with no word in common are log 2 apart, and up to three such fit a plane exactly.
	topics := [][]float64{{0.5, 0.5, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}
	for n := 1; n <= len(topics); n++ {
		x, y := Layout(topics[:n])
		reference.Near(t, "centre", []float64{floats.Sum(x), floats.Sum(y)}, []float64{0, 0}, 1e-7)
		for i := range n {
			for j := range i {
				reference.Equal(t, "distance", math.Hypot(x[i]-x[j], y[i]-y[j]), math.Ln2, 1e-9)
			}
		}
	}
}

func TestIntervalsAreAsWideAsTheStandardError(t *testing.T) {
	random, rows := rand.New(rand.NewPCG(1, 1)), slices.Repeat([][]float32{{0}, {1}}, 200)
	margin := 1.96 * 0.5 / math.Sqrt(400)
	for _, maxDraws := range []int{400, 100} {
		b := Resample(rows, maxDraws, random)
		low, high := b.Interval(0)
		reference.Near(t, "mean and interval", []float64{b.Mean[0], low, high}, []float64{0.5, 0.5 - margin, 0.5 + margin}, margin/5)
		low, high = b.Minus(Resample(rows, maxDraws, random)).Interval(0)
		reference.Near(t, "difference", []float64{low, high}, []float64{-math.Sqrt2 * margin, math.Sqrt2 * margin}, margin/4)
	}
}

func TestPoolingKeepsEachTopicsPeak(t *testing.T) {
	got := pooled([][]float64{{0.1, 0.7, 0.1, 0.1}, {0.2, 0.1, 0.1, 0.6}}, 2)
	reference.Near(t, "topics", slices.Concat(got...), []float64{0.7, 0.1, 0.2, 0.1, 0.6, 0.3}, 1e-12)
}

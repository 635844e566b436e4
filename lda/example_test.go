package lda_test

import (
	"context"
	"fmt"
	"log"

	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func notes() *corpus.Corpus {
	c, err := corpus.FromCounts([]string{"bread", "oven", "flour", "goal", "team", "match"}, [][]int{
		{9, 5, 3, 0, 0, 0},
		{8, 6, 2, 0, 0, 0},
		{0, 0, 0, 7, 4, 2},
		{1, 0, 0, 6, 5, 1},
	})
	if err != nil {
		log.Fatal(err)
	}
	return c
}

func Example() {
	model, err := lda.Fit(context.Background(), notes(), lda.Options{Topics: 2, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for k, top := range model.TopWords(2) {
		fmt.Printf("topic %d: %s %s\n", k+1, top[0].Word, top[1].Word)
	}
	fmt.Printf("document 3: %.1f\n", model.DocTopic(2))
	// Output:
	// topic 1: bread oven
	// topic 2: goal team
	// document 3: [0.0 1.0]
}

func ExampleRun_Continue() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	run, err := lda.Start(ctx, notes(), lda.Options{Topics: 2, Progress: func(p lda.Progress) {
		if p.Done == 20 {
			stop()
		}
	}})
	if err != nil {
		log.Fatal(err)
	}
	model, err := run.Continue(ctx)
	fmt.Println(model.Stop, "after", len(model.Trace), "steps:", err)
	model, err = run.Continue(context.Background())
	fmt.Println(model.TopWords(1)[0][0].Word, err)
	// Output:
	// stopped after 20 steps: context canceled
	// bread <nil>
}

func ExampleFitStream() {
	c := notes()
	// A real stream would open its file again each time it is ranged over.
	documents := func(yield func([]corpus.Entry, error) bool) {
		for _, document := range c.Documents {
			if !yield(document, nil) {
				return
			}
		}
	}
	model, err := lda.FitStream(context.Background(), c.Words, documents, lda.Options{Topics: 2, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	inference, err := model.Infer(context.Background(), c)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("document 3: %.1f\n", inference.DocTopic[2])
	// Output: document 3: [0.0 1.0]
}

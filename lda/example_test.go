package lda_test

import (
	"context"
	"fmt"
	"log"

	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func Example() {
	c, err := corpus.FromCounts([]string{"bread", "oven", "flour", "goal", "team", "match"}, [][]int{
		{9, 5, 3, 0, 0, 0},
		{8, 6, 2, 0, 0, 0},
		{0, 0, 0, 7, 4, 2},
		{1, 0, 0, 6, 5, 1},
	})
	if err != nil {
		log.Fatal(err)
	}
	model, err := lda.Fit(context.Background(), c, lda.Options{Topics: 2, Seed: 1})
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

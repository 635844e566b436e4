package engine

import "context"

// cavi is coordinate-ascent variational inference: the tuned twin of package plain's step.
type cavi struct{ *batch }

func (c cavi) step(ctx context.Context, _ int) (float64, error) {
	docBound, err := c.sweep(ctx, c.variational(UpdateCAVI, 0))
	if err != nil {
		return 0, err
	}
	return (docBound + c.wordBound()) / float64(c.size.Tokens), nil
}

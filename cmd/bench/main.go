package main

type bench struct{ corpora, work string }

func main() {}

// about: Cards shuffled, dealt, sorted and ranked.
// target: net
// build: debug
using System;
using System.Collections.Generic;
using System.Linq;

Card[] deck = [.. from suit in Enum.GetValues<Suit>() from rank in Enumerable.Range(2, 13) select new Card(rank, suit)];
new Random(7).Shuffle(deck);
foreach (var (seat, hand) in deck.Chunk(5).Take(6).Index())
{
    Array.Sort(hand, (a, b) => b.CompareTo(a));
    Console.WriteLine($"{seat + 1}: {string.Join(" ", hand),-20} {Rank(hand)}");
}
Console.WriteLine($"{deck.Min()} {deck.Max()} {deck.Distinct().Count()} {deck.Take(^3..).Select(c => new { c.Rank, c.Suit }).First()}");

static string Rank(IReadOnlyList<Card> hand) => hand.CountBy(c => c.Rank).Select(p => p.Value).OrderDescending().ToArray() switch
{
    [4, _] => "four of a kind",
    [3, 2] => "full house",
    [3, ..] => "three of a kind",
    [2, 2, _] => "two pairs",
    [2, ..] => "a pair",
    _ when hand.DistinctBy(c => c.Suit).Count() == 1 => "flush",
    _ => $"{hand[0]} high",
};

enum Suit { Clubs, Diamonds, Hearts, Spades }
readonly record struct Card(int Rank, Suit Suit) : IComparable<Card>
{
    public int CompareTo(Card other) => (Rank, Suit).CompareTo((other.Rank, other.Suit));
    public override string ToString() => (Rank > 10 ? "JQKA"[Rank - 11].ToString() : $"{Rank}") + "♣♦♥♠"[(int)Suit];
}

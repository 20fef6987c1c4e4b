// about: Big integers, bits and a sieve.
// target: net
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

var composite = new BitArray(200);
for (int i = 2; i * i < composite.Length; i++)
    for (int j = i * i; j < composite.Length; j += i) composite[j] = true;
int[] primes = [.. Enumerable.Range(2, 198).Where(n => !composite[n])];
BigInteger product = primes.Aggregate(BigInteger.One, (a, p) => a * p);
Console.WriteLine($"{primes.Length} primes, product {product:E5}, {product.ToString().Length} digits");
Console.WriteLine($"{product / BigInteger.Pow(10, 60):N0} {product % ulong.MaxValue} {-product >> 250} {(product ^ -12345) & 0xFFFF}");
Console.WriteLine(BigInteger.ModPow(3, product, BigInteger.Parse("170141183460469231731687303715884105727")));
Console.WriteLine($"{BigInteger.GreatestCommonDivisor(product, 1L << 40)} {(double)product:G4} {Array.BinarySearch(primes, 100)}");
ulong mask = primes.TakeWhile(p => p < 64).Aggregate(0ul, (m, p) => m | 1ul << p);
Console.WriteLine($"{mask:X16} {BitOperations.PopCount(mask)} {ulong.LeadingZeroCount(mask)} {Convert.ToString((long)mask & 0xFFF, 2).PadLeft(16, '0')} {int.Log2(1000)}");
var (q, r) = Math.DivRem(long.MaxValue, 1_000_003L);
Console.WriteLine($"{q:#,0} r {r} {Math.BigMul(int.MaxValue, 4)}");

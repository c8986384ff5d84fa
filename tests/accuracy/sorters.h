/* Two ways to a checksum of words in order: one full of branches, and one that allocates a node for each. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(misc-no-recursion): random words keep the depth low
static void quicksort(uint32_t *words, size_t count)
{
    while (count > 1) {
        const uint32_t pivot = words[(count - 1) / 2];
        size_t low = 0;
        size_t high = count - 1;
        for (;; low++, high--) {
            while (words[low] < pivot)
                low++;
            while (words[high] > pivot)
                high--;
            if (low >= high)
                break;
            const uint32_t word = words[low];
            words[low] = words[high];
            words[high] = word;
        }
        quicksort(words, high + 1);
        words += high + 1;
        count -= high + 1;
    }
}

__attribute__((noinline)) static uint64_t branchy(const uint32_t *words, size_t count)
{
    static uint32_t copy[1 << 20];
    uint64_t sum = 0;
    memcpy(copy, words, count * sizeof *copy);
    quicksort(copy, count);
    for (size_t at = 0; at < count; at++)
        sum = sum * 31 + copy[at];
    return sum;
}

struct node {
    struct node *sides[2];
    uint32_t word;
};

static uint64_t drain(struct node *node, uint64_t sum)
{
    if (!node)
        return sum;
    sum = drain(node->sides[1], drain(node->sides[0], sum) * 31 + node->word);
    free(node);
    return sum;
}
// NOLINTEND(misc-no-recursion)

__attribute__((noinline)) static uint64_t allocating(const uint32_t *words, size_t count)
{
    struct node *root = NULL;
    for (size_t at = 0; at < count; at++) {
        struct node **place = &root;
        while (*place)
            place = &(*place)->sides[words[at] >= (*place)->word];
        if (!(*place = malloc(sizeof **place)))
            abort();
        **place = (struct node){.word = words[at]};
    }
    return drain(root, 0);
}

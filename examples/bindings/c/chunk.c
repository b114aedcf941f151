/* Fills one chunk of a heightmap from C99, and describes it.
 *
 *   cc -std=c99 chunk.c $(pkg-config --cflags --libs yuragi-c) -o chunk
 *   ./chunk "$(cat ../height.yuragi)"
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yuragi/c_api.h>

enum { side = 65, samples = side * side };

/* Returns false, with `error` set, as soon as a call fails. */
static int describe_chunk(const yuragi_field* height, int64_t column, int64_t row, yuragi_error* error) {
    /* Neighbours share their edge samples, so chunks are side - 1 apart. */
    const yuragi_grid chunk = {.dimensions = 2,
                               .first = {column * (side - 1), row * (side - 1)},
                               .size = {side, side},
                               .step = {0.5, 0.5}};
    float heights[samples];
    if (yuragi_fill(height, &chunk, heights, samples, error) != YURAGI_OK) return 0;

    int top = 0;
    for (int i = 1; i < samples; ++i) top = heights[i] > heights[top] ? i : top;
    const int64_t index[2] = {chunk.first[0] + top % side, chunk.first[1] + top / side};
    const double summit[2] = {(double)index[0] * chunk.step[0], (double)index[1] * chunk.step[1]};

    float value = 0;
    float slope[2];
    float lo = 0;
    float hi = 0;
    if (yuragi_gradient(height, 2, summit, &value, slope, error) != YURAGI_OK) return 0;
    if (yuragi_bounds(height, &chunk, &lo, &hi, error) != YURAGI_OK) return 0;

    printf("summit %.9g %.9g\n", summit[0], summit[1]);
    printf("height %.9g\n", (double)heights[top]);
    printf("slope %.9g %.9g\n", (double)slope[0], (double)slope[1]);
    printf("bounds %.9g %.9g\n", (double)lo, (double)hi);
    return 1;
}

int main(int count, char** arguments) {
    if (count != 2) {
        fprintf(stderr, "Usage: chunk RECIPE\nBuilt with yuragi %s.\n", yuragi_version());
        return EXIT_FAILURE;
    }
    yuragi_error error;
    yuragi_field* height = NULL;
    if (yuragi_parse(arguments[1], strlen(arguments[1]), &height, &error) != YURAGI_OK) {
        fprintf(stderr, "line %d, column %d: %s\n", (int)error.line, (int)error.column, error.message);
        return EXIT_FAILURE;
    }
    const int ok = describe_chunk(height, 3, -2, &error);
    if (!ok) fprintf(stderr, "%s\n", error.message);
    yuragi_free(height);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

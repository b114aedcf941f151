// Fills one chunk of a heightmap from C#, and describes it.
//
//   mcs Chunk.cs Yuragi.cs
//   mono Chunk.exe "$(cat ../height.yuragi)"
using System;
using Yuragi;

static class Chunk
{
    const int Side = 65;

    static void Describe(Field height, long column, long row)
    {
        // Neighbours share their edge samples, so chunks are Side - 1 apart.
        var chunk = new Grid
        {
            First = new[] { column * (Side - 1), row * (Side - 1) },
            Size = new[] { Side, Side },
            Step = new[] { 0.5, 0.5 },
        };
        var heights = new float[Side, Side];
        height.Fill(chunk, heights);

        int topX = 0, topY = 0;
        for (int y = 0; y < Side; ++y)
        {
            for (int x = 0; x < Side; ++x)
            {
                if (heights[y, x] <= heights[topY, topX]) continue;
                topX = x;
                topY = y;
            }
        }
        double[] summit = { (chunk.First[0] + topX) * chunk.Step[0], (chunk.First[1] + topY) * chunk.Step[1] };
        float[] slope = height.Gradient(summit);
        height.Bounds(chunk, out float lo, out float hi);

        Print($"summit {summit[0]:G9} {summit[1]:G9}");
        Print($"height {heights[topY, topX]:G9}");
        Print($"slope {slope[0]:G9} {slope[1]:G9}");
        Print($"bounds {lo:G9} {hi:G9}");
    }

    static void Print(FormattableString line) => Console.WriteLine(FormattableString.Invariant(line));

    static int Main(string[] arguments)
    {
        if (arguments.Length != 1)
        {
            Console.Error.WriteLine($"Usage: Chunk RECIPE\nRuns on yuragi {Field.Version}.");
            return 1;
        }
        try
        {
            using (var height = new Field(arguments[0])) Describe(height, 3, -2);
            return 0;
        }
        catch (YuragiException error)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }
}

# Draws neuron.pdf and neuron.svg: an output neuron with both of its errors. Run: gnuplot neuron.gp
set encoding utf8
unset border; unset tics; unset key
set margins 0, 0, 0, 0
set xrange [0:13]; set yrange [0:4.6]
set style arrow 1 head filled size 0.18, 20 fixed linecolor 'black' linewidth 1.2
set style arrow 2 head filled size 0.18, 20 fixed linecolor '#0072B2' linewidth 1.2 dashtype (6,3)

circle_at(x, y) = sprintf("set object circle at %g, %g size 0.33 fillstyle empty border linecolor 'black'", x, y)
block(x, y) = sprintf("set object rectangle center %g, %g size 1.1, 0.8 fillstyle empty border linecolor 'black'", x, y)
text(words, x, y) = sprintf("set label \"%s\" at %g, %g center front", words, x, y)
arrow(style, x, y, to_x, to_y) = sprintf("set arrow from %g, %g to %g, %g arrowstyle %d", x, y, to_x, to_y, style)

# The neuron
eval text('x_1', 0.5, 4.2); eval arrow(1, 0.9, 4.2, 2.7, 3.55); eval text('w_1', 1.9, 4.15)
eval text('x_n', 0.5, 3.4); eval arrow(1, 0.9, 3.4, 2.67, 3.4); eval text('w_n', 1.5, 3.62)
eval text('1', 0.5, 2.6); eval arrow(1, 0.9, 2.6, 2.7, 3.25); eval text('bias', 1.9, 2.65)
eval circle_at(3, 3.4); eval text('Σ', 3, 3.4)
eval arrow(1, 3.33, 3.4, 6.45, 3.4); eval text('net input', 5, 3.7)
eval block(7, 3.4); eval text('f', 7, 3.4)
eval arrow(1, 7.55, 3.4, 12.6, 3.4); eval text('output', 11.8, 3.7)

# The usual error, after the activation
eval circle_at(9.3, 2.1); eval text('Σ', 9.3, 2.1)
eval arrow(1, 9.3, 3.4, 9.3, 2.43); eval text('−', 9.05, 2.65)
eval arrow(1, 9.3, 0.7, 9.3, 1.77); eval text('+', 9.05, 1.55)
eval arrow(1, 9.63, 2.1, 10.6, 2.1); eval text('output error', 11.6, 2.1)
eval arrow(1, 12.6, 0.7, 7.55, 0.7); eval text('target', 11.8, 1)

# The pseudo-linear error, before it
eval block(7, 0.7); eval text('f^{ −1}', 7, 0.7)
eval circle_at(5, 2.1); eval text('Σ', 5, 2.1)
eval arrow(2, 5, 3.4, 5, 2.43); eval text('−', 4.75, 2.65)
set arrow from 6.45, 0.7 to 5, 0.7 nohead linecolor '#0072B2' linewidth 1.2 dashtype (6,3)
eval arrow(2, 5, 0.7, 5, 1.77); eval text('+', 5.25, 1.55)
eval arrow(2, 4.72, 1.92, 3.8, 1.3); eval text('pseudo-linear error', 2.7, 1)

set terminal pdfcairo enhanced size 6.5in, 2.3in font 'sans,11'
set output 'neuron.pdf'
plot -1
set terminal svg enhanced size 780, 276 dynamic font 'sans-serif,13' background 'white'
set output 'neuron.svg'
plot -1

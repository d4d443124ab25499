// Luogu P1240, with one mistake for `cargo judge` to find.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (numbers[0], numbers[1]);
    let mut ways = vec![0; 2 * n];
    ways[0] = 1;
    for height in (0..2 * n - 1).map(|column| column | 1) {
        for j in (1..=height).rev() {
            ways[j] = (ways[j] + ways[j - 1] * (height - j + 1)) % 504;
        }
    }
    println!("{}", if k < 2 * n - 1 { ways[k] } else { 0 });
}

#include <stdio.h>

int main()
{
    int sero, garo;
    int line = 0;
    scanf("%d %d", &sero, &garo);

    do
    {
        if (line % 2 == 0)
            sero--;
        else
            garo--;
        line++;
    } while (sero > 0 && garo > 0)

    printf("%d\n", line - 1);
    return 0;
}

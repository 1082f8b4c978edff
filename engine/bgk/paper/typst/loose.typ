// Each card on a page of its own size: the faces, and then the backs.
#import "cards.typ": *
#show: styled
#set page(width: card-width, height: card-height, margin: 0mm)
#for number in range(kit.fronts.len()) { page(front(number)) }
#for number in range(kit.backs.len()) { page(back(number)) }
